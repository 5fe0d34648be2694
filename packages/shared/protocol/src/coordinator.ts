import type { Replay } from '@tetris-elements/formats';
import { lineage, rootsOf, type Presentation } from '@tetris-elements/ui/page';
import type { Command } from './commands.js';
import type { GameState } from './state.js';

/** What a part links to: a game, an app or a replay. */
export interface Coordinator extends HTMLElement {
  readonly state: GameState;
  readonly context: Presentation;
  /** The round that ended last, if it can be watched. */
  readonly replay: Replay | null;
  /** Whether the player's keys go to this game now, so that a part may take the focus. */
  readonly hasKeys?: boolean;
  send(command: Command): void;
  /** Counts a part's focus as the game's own, until the returned function is called. */
  attach(part: HTMLElement, isField: boolean): () => void;
}

/** Sent on the document when a coordinator comes, goes or changes its id, so that parts look again. */
export const RELINK_EVENT = 'tetris-relink';

/** Sent on a coordinator ahead of all events of a round's end, on which a page may remove the game or leave. */
export const RESULT_EVENT = 'tetris-result-known';

/** Sent on a coordinator for each key that it hears after a round's end, so that a part can take it first. */
export const KEY_EVENT = 'tetris-key-offered';

export interface KeyOffer {
  readonly event: KeyboardEvent;
  taken: boolean;
}

/** Answers whether a part has taken the key. */
export function offerKey(coordinator: HTMLElement, event: KeyboardEvent): boolean {
  const detail: KeyOffer = { event, taken: false };
  coordinator.dispatchEvent(new CustomEvent(KEY_EVENT, { detail }));
  return detail.taken;
}

export function announceCoordinator(coordinator: HTMLElement): void {
  coordinator.ownerDocument.dispatchEvent(new Event(RELINK_EVENT));
}

/** By name as well, so that a part waits for its own game to be defined instead of taking an outer one. */
export function isCoordinator(target: EventTarget): boolean {
  return /^tetris-(game|app|lesson|replay)$/.test((target as Element).localName) || isReady(target);
}

function isReady(target: EventTarget): target is Coordinator {
  return 'attach' in target && 'send' in target && 'state' in target;
}

/** The coordinator with that id, in the part's own root first and then outward; with no id, the nearest one. */
export function findCoordinator(part: Element, id: string | null): Coordinator | null {
  const candidates = id ? rootsOf(part).map((root) => root.getElementById(id)) : lineage(part).slice(1);
  const found = candidates.find((candidate) => candidate && isCoordinator(candidate));
  return found && isReady(found) ? found : null;
}

/** Whether an event comes from this coordinator's own parts rather than from one that is nested in it. */
export function isFor(coordinator: EventTarget, event: Event): boolean {
  return (event.composedPath().find(isCoordinator) ?? coordinator) === coordinator;
}
