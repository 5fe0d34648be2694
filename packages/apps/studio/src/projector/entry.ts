import type { Show } from '../show/show.js';

/** One line of the Projector tab's list. None of its texts gives a result away. */
export interface Entry {
  readonly id: string;
  readonly title: string;
  /** Where it comes from, who takes part, and how much has been played. */
  readonly facts: readonly string[];
  /** What the teacher should know before the start. */
  readonly notes: readonly string[];
  /** It is missing while there is nothing to show. */
  readonly makeShow?: (() => Show) | undefined;
  readonly remove?: () => void;
}
