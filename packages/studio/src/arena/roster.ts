import type { ReactiveElement } from 'lit';
import { BOT_FILE_LIMIT, builtInEntrant, ENTRANT_LIMIT, type Entrant } from '@tetris-elements/arena';
import type { Failure } from '@tetris-elements/bots/hosting';
import { decodeText, oneLine } from '@tetris-elements/files';
import { whileConnected } from '@tetris-elements/page';
import type { BotKit } from '../library.js';
import { forgetBot, keepBot, keptBot, keptBots, newBotId, watchKeptBots, type KeptBot } from './kept-bots.js';
import { flawIn, sandboxedEntrant } from './sandbox.js';

export const NAME_LIMIT = 60;

export interface RosterBot extends KeptBot {
  /** A file is the pupil's, and stays theirs. Once it is changed here it counts as written, and is kept. */
  readonly origin: 'written' | 'file' | 'built-in';
  /** Of a built-in bot, which has no source. */
  readonly level?: number;
  readonly flaw?: Failure | undefined;
  /** Set if it is written here and could not be stored. */
  readonly isUnkept?: boolean;
}

export interface RefusedFile {
  readonly name: string;
  readonly problem: 'not-javascript' | 'too-large' | 'empty' | 'unreadable' | 'too-many';
}

/** The bots of the arena, and the one that is being looked at. */
export class Roster {
  bots: readonly RosterBot[] = keptBots().map(written);
  refused: readonly RefusedFile[] = [];

  private selectedId?: string | undefined;

  constructor(private readonly host: ReactiveElement) {
    whileConnected(host, (signal) => watchKeptBots((id) => this.takeFromOtherTab(id), signal));
  }

  get selected(): RosterBot | undefined {
    return this.bots.find(({ id }) => id === this.selectedId) ?? this.bots[0];
  }

  get isFull(): boolean {
    return this.bots.length >= ENTRANT_LIMIT;
  }

  select({ id }: RosterBot): void {
    this.selectedId = id;
    this.host.requestUpdate();
  }

  write(name: string, source: string): void {
    this.change({ id: newBotId(), name, source, origin: 'written' }, {});
  }

  addBuiltIn(name: string, level: number): void {
    this.placeAndSelect({ id: `level-${level}`, name, source: '', origin: 'built-in', level });
  }

  change(bot: RosterBot, changes: Partial<Pick<RosterBot, 'name' | 'source'>>): void {
    const changed = written({ ...bot, ...changes });
    this.placeAndSelect({ ...changed, isUnkept: !keepBot(changed) });
  }

  remove({ id }: RosterBot): void {
    forgetBot(id);
    this.bots = this.bots.filter((bot) => bot.id !== id);
    this.host.requestUpdate();
  }

  /** Pupils' files often have one name, so only a file that is the same in name and content is taken for a repeat. */
  async addFiles(files: readonly File[]): Promise<void> {
    const refused: RefusedFile[] = [];
    const { length } = this.bots;
    for (const file of files) {
      const problem = await this.addFile(file);
      if (problem) refused.push({ name: oneLine(file.name), problem });
    }
    this.refused = refused;
    this.selectedId = this.bots[length]?.id ?? this.selectedId;
    this.host.requestUpdate();
  }

  private async addFile(file: File): Promise<RefusedFile['problem'] | undefined> {
    const name = /^(.*)\.m?js(\.txt)?$/is.exec(file.name)?.[1];
    if (name === undefined) return 'not-javascript';
    if (file.size > BOT_FILE_LIMIT) return 'too-large';
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return 'unreadable';
    const source = decodeText(new Uint8Array(bytes)).text.replace(/\r\n?/g, '\n');
    if (!source.trim()) return 'empty';
    const bot = { id: newBotId(), name: oneLine(name).slice(0, NAME_LIMIT), source };
    if (this.bots.some((other) => other.name === bot.name && other.source === source)) return undefined;
    if (this.isFull) return 'too-many';
    this.place({ ...bot, origin: 'file', flaw: flawIn(source) });
    return undefined;
  }

  private placeAndSelect(bot: RosterBot): void {
    this.place(bot);
    this.select(bot);
  }

  private place(bot: RosterBot): void {
    const isKnown = this.bots.some(({ id }) => id === bot.id);
    this.bots = isKnown ? this.bots.map((other) => (other.id === bot.id ? bot : other)) : [...this.bots, bot];
  }

  private takeFromOtherTab(id: string): void {
    const kept = keptBot(id);
    if (kept) this.place(written(kept));
    else this.bots = this.bots.filter((bot) => bot.id !== id);
    this.host.requestUpdate();
  }
}

function written(bot: KeptBot): RosterBot {
  return { ...bot, origin: 'written', flaw: flawIn(bot.source) };
}

export function nameOf({ name }: RosterBot): string {
  return oneLine(name) || 'Bot';
}

export function entrantOf(bot: RosterBot, kit: BotKit): Entrant {
  return bot.level ? builtInEntrant(nameOf(bot), bot.level) : sandboxedEntrant(nameOf(bot), bot.source, kit);
}
