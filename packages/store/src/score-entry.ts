import { addScore, nameScore, type Placing, type ScoreList } from './scores.js';
import { reasonOf, type StoreReason } from './store-error.js';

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

  private readonly at = Date.now();
  private adding = false;

  constructor(
    readonly list: ScoreList,
    private readonly value: number,
    private readonly replay: unknown = null,
  ) {
    super();
    if (value > 0) void this.add();
    else this.placing = null;
  }

  async rename(name: string, confirm = false): Promise<void> {
    if (!this.placing) return;
    this.name = name;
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
    this.placing = await this.attempt(addScore(this.list, this.value, this.replay, this.at));
    this.adding = false;
    this.name = this.placing?.score.name ?? '';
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
