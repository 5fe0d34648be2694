import type { Translator } from '@tetris-elements/i18n';
import type { Replay, ScoreListInfo, SubmittedScore } from '@tetris-elements/protocol';
import {
  addPastRound,
  clipName,
  compareValues,
  LIST_LENGTH,
  randomId,
  readLastName,
  withdrawScore,
  writeLastName,
  type EntryNotice,
  type Score,
  type ScoreEntry,
  type ScoreList,
} from '@tetris-elements/store';
import type { UnsentScores } from './unsent-scores.js';
import type { Sender } from './sender.js';
import { entryTexts, refusalText } from './texts.js';

/** What an entry needs of `SharedScores`. */
interface SharedLists {
  readonly unsentScores: UnsentScores;
  readonly sender: Sender;
  readonly knownRows: ReadonlyMap<string, readonly Score[]>;
  read(list: ScoreListInfo): Promise<unknown>;
  discard(id: string): void;
}

/** A result for a list in a page's score store. It is sent at once, and again when it has a name. */
export class SharedEntry extends EventTarget implements ScoreEntry {
  name = '';

  private readonly score: SubmittedScore;
  private readonly pastRound: Promise<unknown>;
  private isNameFinal = false;
  /** Whether the result or its name is held back, because the player may still change it. */
  private isHeld = false;

  constructor(
    private readonly shared: SharedLists,
    private readonly local: ScoreList,
    private readonly list: ScoreListInfo,
    { value, replay, canUndo }: { value: number; replay: unknown; canUndo?: boolean },
  ) {
    super();
    const [id, at] = [randomId(), Date.now()];
    this.score = { id, secret: randomId(), name: '', value, at, replay: replay as Replay | null };
    // The chart of the recent rounds says itself when the database fails.
    this.pastRound = addPastRound(local, { token: id, value, at }).catch(() => undefined);
    this.hold();
    // A store cannot take a result back, so one that an undo would remove waits.
    if (!canUndo) void this.send();
    this.findPlace();
  }

  get token(): string {
    return this.score.id;
  }

  get at(): number {
    return this.score.at;
  }

  get place(): number | undefined {
    const rows = this.shared.knownRows.get(this.list.name) ?? [];
    return rows.findIndex(({ token }) => token === this.token) + 1 || undefined;
  }

  get suggestedName(): string {
    return this.name || this.isNameFinal ? '' : readLastName(this.local.database).name;
  }

  /** A field that has text in it stays. */
  get takesName(): boolean {
    return (this.isStored || this.isUnsent) && (!!this.place || !!this.name || this.mayEnter);
  }

  get asksForName(): boolean {
    return this.takesName && !this.isNameFinal;
  }

  get confirmed(): boolean {
    return this.isNameFinal && this.isStored && !this.shared.unsentScores.get(this.token);
  }

  get isUnsent(): boolean {
    const unsent = this.shared.unsentScores.get(this.token);
    return !!unsent && unsent.refused === undefined && !this.isStored;
  }

  /** Until the list is known, any result may be good enough for it. */
  private get mayEnter(): boolean {
    const last = this.shared.knownRows.get(this.list.name)?.[LIST_LENGTH - 1];
    return !last || compareValues(this.list, this.score.value, last.value) > 0;
  }

  /** Only the list shows that another tab has sent it. */
  private get isStored(): boolean {
    return this.shared.sender.storedNames.has(this.token) || !!this.place;
  }

  /** Reads the list unless it shows the result already, or shows that it isn't good enough. */
  findPlace(): void {
    if (!this.place && this.mayEnter) void this.shared.read(this.list);
  }

  notice(t: Translator): EntryNotice {
    const { unsentScores, sender } = this.shared;
    const { nameLabel, ...texts } = entryTexts(t);
    const unsent = unsentScores.get(this.token);
    const status = unsent && sender.statusOf(unsent);
    if (unsent?.refused !== undefined) return { nameLabel, text: refusalText(t, unsent), isProblem: true };
    if (status === 'sending') return { nameLabel, text: texts.sending };
    if (status === 'failed') {
      const text = unsentScores.inMemory.has(this.token) ? texts.notKept : texts.kept;
      return { nameLabel, text, isProblem: true, retryLabel: texts.send };
    }
    if (this.isStored) return { nameLabel, text: this.place ? undefined : texts.sent };
    return { nameLabel, text: unsent && texts.held };
  }

  /** Each letter is kept on this computer. The store gets the name once it is confirmed, or by `finish`. */
  async rename(name: string, confirm = false): Promise<void> {
    this.name = name;
    this.isNameFinal = confirm;
    // The result may have been refused or cleared.
    if (!this.isStored && !this.isUnsent) return;
    this.hold();
    writeLastName(this.local.database, { name: clipName(name.trim()) });
    if (confirm) await this.send();
  }

  readonly finish = (): void => {
    if (this.isHeld) void this.send();
  };

  retry(): Promise<void> {
    return this.name ? this.rename(this.name, true) : this.send();
  }

  async withdraw(): Promise<void> {
    this.release();
    this.shared.discard(this.token);
    await this.pastRound;
    await withdrawScore(this.local, this.token).catch(() => undefined);
  }

  private hold(): void {
    this.isHeld = true;
    window.addEventListener('pagehide', this.finish);
    const score = { ...this.score, name: clipName(this.name.trim()) };
    this.shared.sender.hold({ list: this.list, score, isRename: this.isStored });
  }

  private send(): Promise<void> {
    this.release();
    return this.shared.sender.send(this.token);
  }

  private release(): void {
    this.isHeld = false;
    window.removeEventListener('pagehide', this.finish);
  }
}
