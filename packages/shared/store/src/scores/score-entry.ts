import { randomId } from '../random-id.js';
import { sharedByPage } from '../shared-by-page.js';
import { reasonOf, type StoreReason } from '../store-error.js';
import { readLastName } from './last-name.js';
import { addPendingScore, removePendingScores } from './pending-scores.js';
import { addScore, nameScore, withdrawScore, type Placing } from './scores.js';
import type { NewScore, ScoreList } from './types.js';

/** For each list, the last result that has entered it since the page was opened. */
const latestEntries = sharedByPage('latest-entries', new Map<string, ScoreEntry>());

const keyOf = ({ database, name }: ScoreList): string => JSON.stringify([database, name]);

/**
 * One result for a score list. It is stored at once and named afterwards, so nothing depends on the player
 * confirming it. It sends `change` when a field has changed.
 */
export class ScoreEntry extends EventTarget {
  /** It is undefined until the result is stored, and null if that isn't good enough for the list. */
  placing?: Placing | null;
  /** The name as the player has typed it. */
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
    this.score = { token: randomId(), value, at: Date.now(), replay };
    if (value > 0) {
      addPendingScore(list, this.score);
      void this.add();
    } else {
      this.placing = null;
    }
  }

  /** The entry that the player can still name, although its round is not shown any more. */
  static latestIn(list: ScoreList): ScoreEntry | undefined {
    return latestEntries.get(keyOf(list));
  }

  /** When the round ended, in milliseconds since 1970. */
  get at(): number {
    return this.score.at;
  }

  /** Until the player types, the last name that was given on this computer. It is stored only if they take it. */
  get suggestedName(): string {
    return this.name || this.isNameFinal ? '' : readLastName(this.list.database).name;
  }

  /** Whether the result is in the list or is being stored, and the player has not confirmed a name. */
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
    this.dispatchChange();
    await this.catchFailure(nameScore(this.list.database, this.placing.score, name));
    this.confirmed ||= confirm && !this.failure && name === this.name;
    this.dispatchChange();
  }

  /** Tries again what has failed. */
  retry(): Promise<void> {
    return this.placing === undefined ? this.add() : this.rename(this.name, true);
  }

  /** Removes the result, for example when the player undoes the last move of a lost round. */
  async withdraw(): Promise<void> {
    removePendingScores(this.list.database, this.token);
    await this.adding;
    const { placing } = this;
    this.placing = null;
    if (ScoreEntry.latestIn(this.list) === this) latestEntries.delete(keyOf(this.list));
    await this.catchFailure(withdrawScore(this.list, this.token, placing?.pushedOut));
  }

  private add(): Promise<void> {
    return (this.adding ??= this.store());
  }

  private async store(): Promise<void> {
    this.placing = await this.catchFailure(addScore(this.list, this.score));
    this.adding = undefined;
    if (this.placing) latestEntries.set(keyOf(this.list), this);
    if (this.name) void this.rename(this.name);
    this.dispatchChange();
  }

  private async catchFailure<T>(work: Promise<T>): Promise<T | undefined> {
    try {
      const result = await work;
      this.failure = undefined;
      return result;
    } catch (error) {
      this.failure = reasonOf(error);
      return undefined;
    }
  }

  private dispatchChange(): void {
    this.dispatchEvent(new Event('change'));
  }
}
