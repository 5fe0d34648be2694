import * as v from 'valibot';
import { BOT_FILE_LIMIT, findBots, MAX_BOTS, equalCodeOf, unusedName } from '@tetris-elements/arena';
import { sourceFailure } from '@tetris-elements/lab/sandbox';
import type { Failure } from '@tetris-elements/bots/hosting';
import { oneLine } from '@tetris-elements/store/files';
import { readClassFiles, type Source } from '@tetris-elements/store/class-files';
import { parsed, type Changes, type ClassStore } from '../storage/index.js';
import { byId, newId } from './ids.js';
import { BOT, isSameBot, LEFT_OUT, recordOf, type BotRecord, type LeftOut } from './records.js';
import { WrittenBots } from './written-bots.js';

export const NAME_LIMIT = 60;

const BOT_PREFIX = 'bot/';

const ADDED = v.object({
  ...BOT.entries,
  origin: v.picklist(['file', 'class', 'changed', 'built-in']),
});

export interface ListedBot extends BotRecord {
  readonly id: string;
  /**
   * Only a `written` bot is stored permanently without a question. A `file` was added by itself, and counts as written once it is
   * changed. A bot of a `class` stays the pupil's, also when it has been `changed`.
   */
  readonly origin: 'written' | v.InferOutput<typeof ADDED>['origin'];
  readonly failure?: Failure | undefined;
}

/** A class's answers to one bot task, from the Results tab. */
export interface ClassBots {
  /** The title of the task's lesson. */
  readonly lesson: string;
  /** Each has its pupil's name. */
  readonly bots: readonly Pick<BotRecord, 'name' | 'source'>[];
}

/** The bots of the arena, and the one that is selected. */
export class BotList {
  /** In the order in which they were added. */
  bots: readonly ListedBot[] = [];
  /** For each bot, the indexes of those with the same code. */
  equalCode: readonly (readonly number[])[] = [];
  leftOut: readonly LeftOut[] = [];
  /** How many drops are being read. */
  pendingDrops = 0;

  readonly written = new WrittenBots(() => this.update());

  /** All but the written bots, by their ids. */
  private readonly added = new Map<string, ListedBot>();
  private selectedId?: string | undefined;

  constructor(
    private readonly store: ClassStore,
    private readonly onChange: () => void,
  ) {}

  get selected(): ListedBot | undefined {
    return this.bots.find(({ id }) => id === this.selectedId) ?? this.bots[0];
  }

  get isFull(): boolean {
    return this.bots.length >= MAX_BOTS;
  }

  get hasClassData(): boolean {
    return this.added.size > 0 || this.leftOut.length > 0;
  }

  select({ id }: { id: string }): void {
    this.selectedId = id;
    this.onChange();
  }

  write(name: string, source: string): void {
    this.change({ id: newId(), name: this.freeName(name), source, origin: 'written' }, {});
  }

  addBuiltIn(name: string, level: number): void {
    const known = this.bots.find((bot) => bot.level === level);
    this.select(known ?? this.add({ name, source: '', level }, 'built-in'));
    this.update();
  }

  change(bot: ListedBot, changes: Partial<Pick<ListedBot, 'name' | 'source'>>): void {
    const changed = { ...bot, ...changes };
    if (bot.origin === 'class' || bot.origin === 'changed') this.save({ ...changed, origin: 'changed' });
    else {
      this.written.put(changed);
      this.deleteAdded(bot.id);
    }
    this.selectedId = bot.id;
    this.update();
  }

  remove({ id, origin }: ListedBot): void {
    if (origin === 'written') this.written.remove(id);
    this.deleteAdded(id);
    this.update();
  }

  /** Each file becomes a bot or is listed as left out. */
  async addFiles(sources: Source[]): Promise<void> {
    this.pendingDrops++;
    this.onChange();
    const { bots, others } = await findBots(await readClassFiles(sources, BOT_FILE_LIMIT));
    const leftOut: LeftOut[] = others.map(({ file, problem }) => ({ path: file.path, problem }));
    const earlier = [...this.added.values()];
    const newBots: ListedBot[] = [];
    for (const { name, source, file } of bots) {
      const { path, pupil } = file;
      // Only a pupil's folder tells a file that is dropped again from another pupil's equal file.
      if (pupil && earlier.some((bot) => bot.path === path && bot.source === source))
        leftOut.push({ path, problem: 'repeated' });
      else if (this.isFull) leftOut.push({ path, problem: 'roster-full' });
      else
        newBots.push(
          this.add({ name, source, path }, bots.length > 1 || path.includes('/') ? 'class' : 'file'),
        );
    }
    this.pendingDrops--;
    this.finishAdding(newBots, leftOut);
  }

  /** Adds the bots of a saved arena that are not here yet. */
  addSaved(bots: readonly BotRecord[], saved: readonly LeftOut[]): void {
    const leftOut = [...saved];
    const unmatched = [...this.bots];
    const newBots: ListedBot[] = [];
    for (const bot of bots) {
      const index = unmatched.findIndex((other) => isSameBot(bot, other));
      if (index >= 0) unmatched.splice(index, 1);
      else if (this.isFull) leftOut.push({ path: bot.path ?? bot.name, problem: 'roster-full' });
      else newBots.push(this.add(bot, bot.level ? 'built-in' : 'class'));
    }
    this.finishAdding(newBots, leftOut);
  }

  /** They replace those that have come from this lesson before, except for bots that were changed here. */
  addClassBots({ lesson, bots }: ClassBots): void {
    const prefix = `${lesson} › `;
    for (const bot of this.bots)
      if (bot.origin === 'class' && bot.path?.startsWith(prefix)) this.deleteAdded(bot.id);
    this.update();
    const leftOut: LeftOut[] = [];
    const newBots: ListedBot[] = [];
    for (const bot of bots) {
      const path = prefix + bot.name;
      if (this.isFull) leftOut.push({ path, problem: 'roster-full' });
      else newBots.push(this.add({ ...bot, path }, 'class'));
    }
    this.finishAdding(newBots, leftOut);
  }

  setLeftOut(leftOut: readonly LeftOut[]): void {
    this.leftOut = leftOut;
    void this.store.put('left-out', leftOut);
    this.onChange();
  }

  /** The class's data has been deleted. */
  clear(): void {
    this.added.clear();
    this.leftOut = [];
    this.update();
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
    this.update();
  }

  private add(record: BotRecord, origin: ListedBot['origin']): ListedBot {
    const bot = { ...record, id: newId(), name: this.freeName(record.name), origin };
    this.save(bot);
    // The next bot of the same drop needs this one's name and the count.
    this.bots = [...this.bots, { ...bot, failure: sourceFailureOf(bot) }];
    return bot;
  }

  /** A file that was left out earlier stays listed, until it comes again. */
  private finishAdding(newBots: readonly ListedBot[], leftOut: readonly LeftOut[]): void {
    const paths = new Set([...newBots, ...leftOut].map(({ path }) => path));
    const all = [...leftOut, ...this.leftOut.filter(({ path }) => !paths.has(path))];
    if (all.length || this.leftOut.length) this.setLeftOut(all);
    this.selectedId = newBots[0]?.id ?? this.selectedId;
    this.update();
  }

  private save(bot: ListedBot): void {
    this.added.set(bot.id, bot);
    void this.store.put(BOT_PREFIX + bot.id, { ...recordOf(bot), origin: bot.origin });
  }

  private deleteAdded(id: string): void {
    if (this.added.delete(id)) void this.store.delete(BOT_PREFIX + id);
  }

  private freeName(wanted: string): string {
    const stem = [...oneLine(wanted)].slice(0, NAME_LIMIT).join('');
    return unusedName(
      stem,
      this.bots.map(({ name }) => name),
    );
  }

  /** Builds `bots` from the added and the written bots. A source is parsed again only if it has changed. */
  private update(): void {
    const before = new Map(this.bots.map((bot) => [bot.id, bot]));
    const written = this.written.all.map((bot) => [bot.id, { ...bot, origin: 'written' }] as const);
    this.bots = [...new Map<string, ListedBot>([...this.added, ...written]).values()]
      .sort(byId)
      .map((bot) => {
        const known = before.get(bot.id);
        return { ...bot, failure: known?.source === bot.source ? known.failure : sourceFailureOf(bot) };
      });
    this.equalCode = equalCodeOf(this.bots.map(({ source }) => source));
    this.onChange();
  }
}

function sourceFailureOf({ level, source }: BotRecord): Failure | undefined {
  return level ? undefined : sourceFailure(source);
}
