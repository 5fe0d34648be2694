import type { Replay } from '@tetris-elements/formats';
import type { Presentation } from '@tetris-elements/ui/page';
import type { Command } from './commands.js';
import type { RoundResult } from './events.js';
import type { ScoreStore } from './score-store.js';
import type { GameState } from './state.js';

/** What a part links to: a game, an element that contains one, or a replay. */
export interface Coordinator extends HTMLElement {
  readonly state: GameState;
  readonly context: Presentation;
  /** The round that ended last, if it can be watched. */
  readonly replay: Replay | null;
  /** The page's attribute. While it is set nothing can be loaded, even after a round that had no challenge. */
  readonly challenge?: string | null;
  /** The page's own place for scores. It is not validated. A change is followed by `tetris-state`. */
  readonly scoreStore?: ScoreStore | null;
  /** Whether the player's keys go to this game now, so that a part may take the focus. */
  readonly hasKeys?: boolean;
  /** Whether it is open over the page, and so in view wherever its tag stands. */
  readonly coversPage?: boolean;
  /** What is scrolled into view when the player starts a round, if that is not the whole element. */
  readonly scrollTarget?: Element | null;
  send(command: Command): void;
  /** Warns on the console and raises `tetris-error`. */
  report(code: string, message: string): void;
  /** Counts a part's focus as the game's own and applies its options, until the returned function is called. */
  attach(part: HTMLElement, options: PartOptions): () => void;
}

/** What a part can ask of its game besides state and events. */
export interface PartOptions {
  /** Makes the part the element that takes focus for its game. */
  readonly isField?: boolean;
  /** Called before the game focuses its field, which may be before the event for the new state. */
  readonly onBeforeFocus?: () => void;
  /** Called with a round's result before any event reports it, and so before the page can remove the game. */
  readonly onResult?: (result: RoundResult) => void;
  /** Called with a key that is pressed after a round's end. True hides it from the game and from other parts. */
  readonly onKeyAfterRound?: (event: KeyboardEvent) => boolean;
}

/** Sent on the document when a coordinator is added, is removed or changes its id, so that parts look again. */
export const RELINK_EVENT = 'tetris-relink';

export function requestRelink(document: Document): void {
  document.dispatchEvent(new Event(RELINK_EVENT));
}

export function isCoordinator(target: EventTarget): target is Coordinator {
  return 'attach' in target && 'send' in target && 'state' in target;
}

/** A game that has a container is represented by that container. */
export function containerOrSelf(target: EventTarget): EventTarget {
  return (target as { container?: EventTarget | null }).container ?? target;
}

/** Whether an event comes from this coordinator's own parts rather than from one that is nested in it. */
export function isFor(coordinator: EventTarget, event: Event): boolean {
  return containerOrSelf(event.composedPath().find(isCoordinator) ?? coordinator) === coordinator;
}
