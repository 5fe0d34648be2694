import type { Replay } from '@tetris-elements/formats';

/** What a page learns of a run. */
export interface LabResult {
  /** The code that has run. */
  readonly code: string;
  /** Each example has returned what it should, or the bot has won its round. */
  readonly passed: boolean;
  /** The first thing that went wrong, in the lab's language. A wrong value alone is no problem. */
  readonly problem: { readonly text: string; readonly line: number | null } | null;
  /** Whether each example has passed. It is null for a bot. */
  readonly examples: readonly boolean[] | null;
  /** The bot's round. It is null for a function. */
  readonly round: {
    readonly pieces: number;
    readonly lines: number;
    readonly score: number;
    readonly replay: Replay | null;
  } | null;
}
