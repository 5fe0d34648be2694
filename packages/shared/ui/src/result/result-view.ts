import type { ScoreEntry } from '@tetris-elements/store';
import type { MenuItem } from '../widgets/index.js';

/** How a round has ended. */
export interface ResultSummary {
  readonly won: boolean;
  /** One sentence on why it ended. */
  readonly reason: string;
  /** The first figure is shown large. `spoken` is for a value that a screen reader would get wrong. */
  readonly figures: readonly (readonly [label: string, value: string, spoken?: string])[];
}

/** What a `<tetris-result-dialog>` shows, and what its buttons and keys do. */
export interface ResultView extends ResultSummary {
  /** Whether the round has beaten the best so far. That is celebrated like a win, even if the round was lost. */
  readonly isRecord?: boolean;
  /** Replaces the usual heading. */
  readonly heading?: string | undefined;
  /** Whether the slot `details` is filled. */
  readonly hasDetails?: boolean;
  /** The round's entry in the high scores, for which the dialog asks for a name. */
  readonly entry?: ScoreEntry | undefined;
  /** Whether the round had a use for a key. Without this function, every key counts as such. */
  readonly isPlayKey?: (event: KeyboardEvent) => boolean;
  /** Returns what the key with this code does at once. It is not called while the player types. */
  readonly shortcut?: (code: string) => (() => void) | undefined;
  /** Further buttons. */
  readonly actions?: readonly MenuItem[];
  /** Replaces Home and Play again. It calls `again`. */
  readonly mainButton?: Pick<MenuItem, 'name' | 'label'>;
  readonly again: () => void;
  readonly leave: () => void;
}

/** The moment at which play ended. */
export interface PlayEnd {
  /** By `performance.now()`. */
  readonly at: number;
  /** Whether the game had the focus, which then moves to the result. */
  readonly hadFocus: boolean;
}

export function playEnded(hadFocus: boolean): PlayEnd {
  return { at: performance.now(), hadFocus };
}
