import { readLastName } from './last-name.js';
import { addScore, nameScore, withdrawScore, type Placing, type ScoreList } from './scores.js';
import { sharedByPage } from './shared-by-page.js';
import { reasonOf, type StoreReason } from './store-error.js';
import { dropNotes, noteScore, type NewScore } from './unfiled-scores.js';

/** For each list, the last result that has entered it since the page was opened. */
const latestEntries = sharedByPage('latest-entries', new Map<string, ScoreEntry>());

const keyOf = ({ database, name }: ScoreList): string => JSON.stringify([database, name]);

/**
 * One result on its way into a list. It is stored at once and named afterwards, so nothing depends on the player
 * confirming it. Sends `change` when a field has changed.
 */
export class ScoreEntry extends EventTarget {
  /** Undefined until it is stored; null if it isn't good enough for the list. */
  placing?: Placing | null;
  /** As typed. */
  name = '';
  /** Why the result or its name is not stored. */
  failure?: StoreReason;
  /** Whether the player has confirmed this name and it is stored. */
  confirmed = false;

  private readonly score: NewScore;
  private adding?: Promise<void>;
  private isNameFinal = false;

  constructor(
    readonly list: ScoreList,
    value: number,
    replay: unknown = null,
  ) {
    super();
    const at = Date.now();
    this.score = { token: `${at}-${Math.random().toFixed(12).slice(2)}`, value, at, replay };
    if (value > 0) {
      noteScore(list, this.score);
      void this.add();
    } else {
      this.placing = null;
    }
  }

  /** The entry that the player can still name, although its round has gone. */
  static latestIn(list: ScoreList): ScoreEntry | undefined {
    return latestEntries.get(keyOf(list));
  }

  /** When the round ended, in milliseconds since 1970. */
  get at(): number {
    return this.score.at;
  }

  /** Until the player types, the last name that was given on this computer. It is stored only if they take it. */
  get offer(): string {
    return this.name || this.isNameFinal ? '' : readLastName(this.list.database).name;
  }

  /** Whether the result is in the list or on its way there, and the player has not confirmed a name. */
  get asksForName(): boolean {
    return Boolean(this.placing ?? this.adding) && !this.isNameFinal;
  }

  /** The `token` of its score, which is known before that is stored. */
  get token(): string {
    return this.score.token!;
  }

  /** A name that is typed before the result has its place is stored once it has. */
  async rename(name: string, confirm = false): Promise<void> {
    this.name = name;
    this.isNameFinal = confirm;
    this.confirmed = false;
    if (!this.placing) return;
    this.changed();
    await this.attempt(nameScore(this.list.database, this.placing.score, name));
    this.confirmed ||= confirm && !this.failure && name === this.name;
    this.changed();
  }

  /** Tries again what has failed. */
  retry(): Promise<void> {
    return this.placing === undefined ? this.add() : this.rename(this.name, true);
  }

  /** Takes the result back, as when the round goes on after all. */
  async withdraw(): Promise<void> {
    dropNotes(this.list.database, this.token);
    await this.adding;
    const { placing } = this;
    this.placing = null;
    if (ScoreEntry.latestIn(this.list) === this) latestEntries.delete(keyOf(this.list));
    await this.attempt(withdrawScore(this.list, this.token, placing?.pushedOut));
  }

  private add(): Promise<void> {
    return (this.adding ??= this.file());
  }

  private async file(): Promise<void> {
    this.placing = await this.attempt(addScore(this.list, this.score));
    this.adding = undefined;
    if (this.placing) latestEntries.set(keyOf(this.list), this);
    if (this.name) void this.rename(this.name);
    this.changed();
  }

  private async attempt<T>(work: Promise<T>): Promise<T | undefined> {
    try {
      const result = await work;
      this.failure = undefined;
      return result;
    } catch (error) {
      this.failure = reasonOf(error);
      return undefined;
    }
  }

  private changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}
