import { randomId } from '../random-id.js';
import { sharedByPage } from '../shared-by-page.js';
import { reasonOf, type StoreReason } from '../store-error.js';
import { readLastName } from './last-name.js';
import { addPendingScore, removePendingScores } from './pending-scores.js';
import { addScore, nameScore, withdrawScore, type Placing } from './scores.js';
import type { NewScore, ScoreEntry, ScoreList } from './types.js';

/** For each list, the last result that has entered it since the page was opened. */
const latestEntries = sharedByPage('latest-entries', new Map<string, LocalEntry>());

const keyOf = ({ database, name }: ScoreList): string => JSON.stringify([database, name]);

/** A result for a list on this computer. It is stored at once and named afterwards, so nothing depends on confirming it. */
export class LocalEntry extends EventTarget implements ScoreEntry {
  /** It is undefined until the result is stored, and null if that isn't good enough for the list. */
  private placing?: Placing | null;
  name = '';
  failure?: StoreReason;
  confirmed = false;

  private readonly score: NewScore;
  private adding?: Promise<void>;
  private isNameFinal = false;

  constructor(
    private readonly list: ScoreList,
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

  static latestIn(list: ScoreList): LocalEntry | undefined {
    return latestEntries.get(keyOf(list));
  }

  get place(): number | undefined {
    return this.placing?.place;
  }

  get takesName(): boolean {
    return Boolean(this.placing);
  }

  get at(): number {
    return this.score.at;
  }

  get suggestedName(): string {
    return this.name || this.isNameFinal ? '' : readLastName(this.list.database).name;
  }

  get asksForName(): boolean {
    return Boolean(this.placing ?? this.adding) && !this.isNameFinal;
  }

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

  retry(): Promise<void> {
    return this.placing === undefined ? this.add() : this.rename(this.name, true);
  }

  async withdraw(): Promise<void> {
    removePendingScores(this.list.database, this.token);
    await this.adding;
    const { placing } = this;
    this.placing = null;
    if (LocalEntry.latestIn(this.list) === this) latestEntries.delete(keyOf(this.list));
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
