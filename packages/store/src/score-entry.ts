import { readLastName } from './last-name.js';
import { addScore, nameScore, type Placing, type ScoreList } from './scores.js';
import { reasonOf, type StoreReason } from './store-error.js';
import { noteScore, type NewScore } from './unfiled-scores.js';

/**
 * One result on its way into a list. It is stored at once and named afterwards, so nothing depends on the player
 * confirming it. Sends `change` when a field has changed.
 */
export class ScoreEntry extends EventTarget {
  /** Undefined until it is stored; null if it isn't good enough for the list. */
  placing?: Placing | null;
  /** As typed. Until the player types or confirms, it is the last name on this computer, and only an offer. */
  name: string;
  isOffer = true;
  /** Why the result or its name is not stored. */
  failure?: StoreReason;
  /** Whether the player has confirmed this name and it is stored. */
  confirmed = false;

  private readonly score: NewScore;
  private adding = false;

  constructor(
    readonly list: ScoreList,
    value: number,
    replay: unknown = null,
  ) {
    super();
    const at = Date.now();
    this.name = readLastName(list.database).name;
    this.score = { token: `${at}-${Math.random().toFixed(12).slice(2)}`, value, at, replay };
    if (value > 0) {
      noteScore(list, this.score);
      void this.add();
    } else {
      this.placing = null;
    }
  }

  /** The `token` of its score, which is known before that is stored. */
  get token(): string {
    return this.score.token!;
  }

  async rename(name: string, confirm = false): Promise<void> {
    if (!this.placing) return;
    this.name = name;
    this.isOffer = false;
    this.confirmed = false;
    this.changed();
    await this.attempt(nameScore(this.list.database, this.placing.score, name));
    this.confirmed ||= confirm && !this.failure && name === this.name;
    this.changed();
  }

  /** Tries again what has failed. */
  retry(): Promise<void> {
    return this.placing === undefined ? this.add() : this.rename(this.name, true);
  }

  private async add(): Promise<void> {
    if (this.adding) return;
    this.adding = true;
    this.placing = await this.attempt(addScore(this.list, this.score));
    this.adding = false;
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
