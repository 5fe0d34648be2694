import { listValueOf } from '@tetris-elements/formats';
import type { Coordinator, GameState, RoundResult } from '@tetris-elements/protocol';
import { isFor } from '@tetris-elements/protocol/coordinating';
import type { ScoreEntry } from '@tetris-elements/store';
import { isReplay } from '../is-replay.js';
import { listFor, listNameOf, type RoundKind } from './lists.js';
import { keepsScores } from './shared/game-store.js';

/** A round that has ended, and its entry if a list takes it. */
interface FinishedRound {
  readonly result: RoundResult;
  readonly entry?: ScoreEntry;
  /** The rules and mode that were chosen for the next round when this one ended. */
  readonly choice: string;
  readonly wasLoaded: boolean;
  readonly roundNumber: number;
}

/** The elements of a game share one entry, and an element that is added after the round's end still finds it. */
const finishedRounds = new WeakMap<Coordinator, FinishedRound>();

/** The games that still show the end of their last round. */
const atEnd = new WeakSet<Coordinator>();

export function lastRoundOf(game: Coordinator): FinishedRound | undefined {
  return finishedRounds.get(game);
}

/** The entry of the round whose end the game shows. */
export function currentEntryOf(game: Coordinator): ScoreEntry | undefined {
  const last = lastRoundOf(game);
  return last && game.state.status === 'over' && isSameEnd(last.result, game.state) ? last.entry : undefined;
}

/** Which list to show. A loaded round may have its own, and its entry stays in view until the player chooses again. */
export function roundToRank(game: Coordinator): RoundKind {
  const { state } = game;
  const last = lastRoundOf(game);
  if (!last?.entry?.takesName || state.status !== 'ready' || state.loaded) return state;
  // Otherwise the page has changed its challenge or its variant since that round.
  const isCurrent = last.wasLoaded
    ? !state.challenge
    : listNameOf(last.result) === listNameOf({ ...state, rules: last.result.rules, mode: last.result.mode });
  return isCurrent && last.choice === choiceIn(state) ? last.result : state;
}

function choiceIn({ settings }: GameState): string {
  return `${settings.rules}/${settings.mode}`;
}

/** Stores a result once, however many elements call this. */
export function recordResult(game: Coordinator, result: RoundResult): void {
  if (isReplay(game) || !keepsScores(game.state) || lastRoundOf(game)?.result === result) return;
  const { state } = game;
  withdrawIfUndone(game, state);
  lastRoundOf(game)?.entry?.finish?.();
  const { roundNumber } = state;
  finishedRounds.set(game, {
    result,
    entry: entryFor(game, result),
    choice: choiceIn(state),
    wasLoaded: !!state.again,
    roundNumber,
  });
  atEnd.add(game);
  game.addEventListener('tetris-state', handleState);
}

function handleState(event: CustomEvent<GameState>): void {
  const game = event.currentTarget as Coordinator;
  if (!isFor(game, event)) return;
  withdrawIfUndone(game, event.detail);
  // While the round's end is shown, and later in the list's dialog, the player may still be typing.
  if (event.detail.status !== 'over' && atEnd.delete(game)) lastRoundOf(game)?.entry?.finish?.();
}

/** A round that goes on with help after its end is unranked, so its first result must not stay. */
function withdrawIfUndone(game: Coordinator, { roundNumber, assisted, loaded }: GameState): void {
  const last = lastRoundOf(game);
  if (last?.roundNumber !== roundNumber || !last?.entry || !assisted || loaded) return;
  void last.entry.withdraw();
  finishedRounds.delete(game);
}

function entryFor(game: Coordinator, result: RoundResult): ScoreEntry | undefined {
  const value = listValueOf({ setup: result, result })?.value;
  if (!result.ranked || !value) return undefined;
  // A script may have played another round to its end before this one's event arrived.
  const { replay } = game;
  const own = replay && isSameEnd(replay.result, result) ? replay : null;
  return listFor(game, result).enter(value, own, !!game.state.undoable);
}

type End = Pick<RoundResult, 'score' | 'elapsed'>;

function isSameEnd(one: End, other: End): boolean {
  return one.score === other.score && one.elapsed === other.elapsed;
}
