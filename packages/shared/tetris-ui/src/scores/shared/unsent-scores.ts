import type { ScoreListInfo, SubmittedScore } from '@tetris-elements/protocol';
import { isResult, readStored, storedKeys, unsentPrefixOf, writeStored } from '@tetris-elements/store';

/** A result, or its new name, that a score store doesn't have. docs/contribute/formats.md describes it. */
export interface UnsentScore {
  readonly list: ScoreListInfo;
  readonly score: SubmittedScore;
  /** No tab sends it before this time, because the player is typing or a tab is sending it. */
  readonly notBefore: number;
  /** Whether the store has the result, and lacks only this name. */
  readonly isRename: boolean;
  /** The store's reason. The result is then kept only until the player has seen it. */
  readonly refused?: string;
}

/** The unsent results for one store. They are in `localStorage`, which is written at once, even as a tab closes. */
export class UnsentScores {
  /** Those that `localStorage` did not take. They last as long as the page. */
  readonly inMemory = new Map<string, UnsentScore>();

  private readonly prefix: string;

  constructor(
    database: string,
    private readonly storeId: string,
  ) {
    this.prefix = unsentPrefixOf(database);
  }

  /** Oldest first. */
  all(): UnsentScore[] {
    const storedIds = storedKeys('localStorage', this.prefix).map((key) => key.slice(this.prefix.length));
    return [...new Set([...storedIds, ...this.inMemory.keys()])]
      .flatMap((id) => this.get(id) ?? [])
      .sort((one, other) => one.score.at - other.score.at);
  }

  /** A record that is damaged, newer, or for another store counts as missing, and stays as it is. */
  get(id: string): UnsentScore | undefined {
    const record = this.inMemory.get(id) ?? readStored('localStorage', this.prefix + id);
    const { version, store, list, score } = Object(record) as Partial<UnsentScore> & Record<string, unknown>;
    const isWhole = typeof list?.name === 'string' && score?.id === id && isResult(score);
    return version === 1 && store === this.storeId && isWhole ? (record as UnsentScore) : undefined;
  }

  set(unsent: UnsentScore): void {
    const { id } = unsent.score;
    const record = { version: 1, store: this.storeId, ...unsent };
    if (writeStored('localStorage', this.prefix + id, record)) this.inMemory.delete(id);
    else this.inMemory.set(id, record);
  }

  delete(id: string): void {
    this.inMemory.delete(id);
    writeStored('localStorage', this.prefix + id, undefined);
  }
}
