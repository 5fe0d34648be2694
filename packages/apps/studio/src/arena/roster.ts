import type { ReactiveElement } from 'lit';
import * as v from 'valibot';
import { BOT_FILE_LIMIT, botsAmong, ENTRANT_LIMIT, equalCodeOf } from '@tetris-elements/arena';
import type { Failure } from '@tetris-elements/bots/hosting';
import { oneLine } from '@tetris-elements/store/files';
import { readClassFiles, type Source } from '@tetris-elements/store/class-files';
import { parsed, type Changes, type ClassData } from '../storage/index.js';
import { byId, newId } from './ids.js';
import { BOT, LEFT_OUT, type BotRecord, type LeftOut } from './records.js';
import { flawIn } from './sandbox.js';
import { WrittenBots } from './written-bots.js';

export const NAME_LIMIT = 60;

const BOT_PREFIX = 'bot/';

const ADDED = v.object({
  ...BOT.entries,
  origin: v.picklist(['file', 'class', 'changed', 'built-in']),
});

export interface RosterBot extends BotRecord {
  readonly id: string;
  /**
   * Only a `written` bot stays on the computer unasked. A `file` has come alone, and counts as written once it is
   * changed. A bot of a `class` stays the pupil's, also when it has been `changed`.
   */
  readonly origin: 'written' | v.InferOutput<typeof ADDED>['origin'];
  readonly flaw?: Failure | undefined;
}

/** The bots of the arena, and the one that is being looked at. */
export class Roster {
  /** In the order in which they were added. */
  bots: readonly RosterBot[] = [];
  /** For each bot, the indexes of those with the same code. */
  equalCode: readonly (readonly number[])[] = [];
  leftOut: readonly LeftOut[] = [];
  /** How many drops are being read. */
  reading = 0;

  readonly written: WrittenBots;

  /** All but the written bots, by their ids. */
  private readonly added = new Map<string, RosterBot>();
  private selectedId?: string | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly data: ClassData,
  ) {
    this.written = new WrittenBots(host, () => this.list());
  }

  get selected(): RosterBot | undefined {
    return this.bots.find(({ id }) => id === this.selectedId) ?? this.bots[0];
  }

  get isFull(): boolean {
    return this.bots.length >= ENTRANT_LIMIT;
  }

  get hasClassData(): boolean {
    return this.added.size > 0 || this.leftOut.length > 0;
  }

  select({ id }: { id: string }): void {
    this.selectedId = id;
    this.host.requestUpdate();
  }

  write(name: string, source: string): void {
    this.change({ id: newId(), name: this.freeName(name), source, origin: 'written' }, {});
  }

  addBuiltIn(name: string, level: number): void {
    const known = this.bots.find((bot) => bot.level === level);
    this.select(known ?? this.add({ name, source: '', level }, 'built-in'));
    this.list();
  }

  change(bot: RosterBot, changes: Partial<Pick<RosterBot, 'name' | 'source'>>): void {
    const changed = { ...bot, ...changes };
    if (bot.origin === 'class' || bot.origin === 'changed') this.store({ ...changed, origin: 'changed' });
    else {
      this.written.put(changed);
      this.forget(bot.id);
    }
    this.selectedId = bot.id;
    this.list();
  }

  remove({ id, origin }: RosterBot): void {
    if (origin === 'written') this.written.remove(id);
    this.forget(id);
    this.list();
  }

  /** Each file becomes a bot or is listed as left out. */
  async addFiles(sources: Source[]): Promise<void> {
    this.reading++;
    this.host.requestUpdate();
    const { bots, others } = await botsAmong(await readClassFiles(sources, BOT_FILE_LIMIT));
    const leftOut: LeftOut[] = others.map(({ file, problem }) => ({ path: file.path, problem }));
    const earlier = [...this.added.values()];
    const taken: RosterBot[] = [];
    for (const { name, source, file } of bots) {
      const { path, pupil } = file;
      // Only a pupil's folder tells a file that is dropped again from another pupil's equal file.
      if (pupil && earlier.some((bot) => bot.path === path && bot.source === source))
        leftOut.push({ path, problem: 'repeated' });
      else if (this.isFull) leftOut.push({ path, problem: 'roster-full' });
      else
        taken.push(
          this.add({ name, source, path }, bots.length > 1 || path.includes('/') ? 'class' : 'file'),
        );
    }
    this.reading--;
    this.finishAdding(taken, leftOut);
  }

  /** Adds the bots of a saved arena that are not here yet. */
  addSaved(bots: readonly BotRecord[], saved: readonly LeftOut[]): void {
    const leftOut = [...saved];
    const unmatched = [...this.bots];
    const taken: RosterBot[] = [];
    for (const bot of bots) {
      const index = unmatched.findIndex((other) => isSameBot(bot, other));
      if (index >= 0) unmatched.splice(index, 1);
      else if (this.isFull) leftOut.push({ path: bot.path ?? bot.name, problem: 'roster-full' });
      else taken.push(this.add(bot, bot.level ? 'built-in' : 'class'));
    }
    this.finishAdding(taken, leftOut);
  }

  setLeftOut(leftOut: readonly LeftOut[]): void {
    this.leftOut = leftOut;
    void this.data.put('left-out', leftOut);
    this.host.requestUpdate();
  }

  /** The class's data has been deleted. */
  clear(): void {
    this.added.clear();
    this.leftOut = [];
    this.list();
  }

  receive(changes: Changes): void {
    if (changes.has('left-out')) this.leftOut = parsed(LEFT_OUT, changes.get('left-out')) ?? [];
    for (const [name, value] of changes) {
      if (!name.startsWith(BOT_PREFIX)) continue;
      const id = name.slice(BOT_PREFIX.length);
      const bot = parsed(ADDED, value);
      if (bot) this.added.set(id, { ...bot, id });
      else this.added.delete(id);
    }
    this.list();
  }

  private add(record: BotRecord, origin: RosterBot['origin']): RosterBot {
    const bot = { ...record, id: newId(), name: this.freeName(record.name), origin };
    this.store(bot);
    // The next bot of the same drop needs this one's name and the count.
    this.bots = [...this.bots, { ...bot, flaw: flawOf(bot) }];
    return bot;
  }

  /** A file that was left out earlier stays listed, until it comes again. */
  private finishAdding(taken: readonly RosterBot[], leftOut: readonly LeftOut[]): void {
    const paths = new Set([...taken, ...leftOut].map(({ path }) => path));
    const all = [...leftOut, ...this.leftOut.filter(({ path }) => !paths.has(path))];
    if (all.length || this.leftOut.length) this.setLeftOut(all);
    this.selectedId = taken[0]?.id ?? this.selectedId;
    this.list();
  }

  private store(bot: RosterBot): void {
    this.added.set(bot.id, bot);
    void this.data.put(BOT_PREFIX + bot.id, { ...recordOf(bot), origin: bot.origin });
  }

  private forget(id: string): void {
    if (this.added.delete(id)) void this.data.delete(BOT_PREFIX + id);
  }

  private freeName(wanted: string): string {
    const stem = [...oneLine(wanted)].slice(0, NAME_LIMIT).join('');
    let name = stem;
    for (let number = 2; this.bots.some((bot) => bot.name === name); number++) name = `${stem} (${number})`;
    return name;
  }

  /** A source is parsed again only if it has changed. */
  private list(): void {
    const before = new Map(this.bots.map((bot) => [bot.id, bot]));
    const written = this.written.all.map((bot) => [bot.id, { ...bot, origin: 'written' }] as const);
    this.bots = [...new Map<string, RosterBot>([...this.added, ...written]).values()]
      .sort(byId)
      .map((bot) => {
        const known = before.get(bot.id);
        return { ...bot, flaw: known?.source === bot.source ? known.flaw : flawOf(bot) };
      });
    this.equalCode = equalCodeOf(this.bots.map(({ source }) => source));
    this.host.requestUpdate();
  }
}

function flawOf({ level, source }: BotRecord): Failure | undefined {
  return level ? undefined : flawIn(source);
}

export function isSameBot(one: BotRecord, other: BotRecord): boolean {
  return nameOf(one) === nameOf(other) && one.source === other.source && one.level === other.level;
}

export function nameOf({ name }: BotRecord): string {
  return oneLine(name) || 'Bot';
}

export function recordOf({ name, source, level, path }: BotRecord): BotRecord {
  return { name, source, level, path };
}
