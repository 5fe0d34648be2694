import { isRace, MODES } from '@tetris-elements/engine';
import type { Coordinator, GameState, RoundResult } from '@tetris-elements/protocol';
import { isFor } from '@tetris-elements/protocol/coordinating';
import { databaseName, ScoreEntry, type ScoreList } from '@tetris-elements/store';
import { isReplay } from '../is-replay.js';

/** A round that has ended, and its entry if a list takes it. */
export interface FinishedRound {
  readonly result: RoundResult;
  readonly entry?: ScoreEntry;
  /** The rules and mode that were chosen for the next round when this one ended. */
  readonly choice: string;
  readonly roundNumber: number;
}

/** The elements of a game share one entry, and an element that is added after the round's end still finds it. */
const finishedRounds = new WeakMap<Coordinator, FinishedRound>();

export function lastRoundOf(game: Coordinator): FinishedRound | undefined {
  return finishedRounds.get(game);
}

/** The entry of the round whose end the game shows. */
export function currentEntryOf(game: Coordinator): ScoreEntry | undefined {
  const last = lastRoundOf(game);
  return last && game.state.status === 'over' && isSameEnd(last.result, game.state) ? last.entry : undefined;
}

/** The rules and mode of the list to show. A loaded round has its own, and its entry stays in view until the player chooses again. */
export function roundToRank(game: Coordinator): Pick<GameState, 'rules' | 'mode'> {
  const { state } = game;
  const last = lastRoundOf(game);
  const showsLastRound =
    last?.entry?.placing && state.status === 'ready' && !state.loaded && last.choice === choiceIn(state);
  return showsLastRound ? last.result : state;
}

function choiceIn({ settings }: GameState): string {
  return `${settings.rules}/${settings.mode}`;
}

/** The list of a race holds times, and that of a match the levels that were beaten. */
export function listFor(game: Coordinator, { rules, mode }: Pick<GameState, 'rules' | 'mode'>): ScoreList {
  const database = databaseName('tetris', game.context.storage);
  return {
    database,
    name: `${rules}/${mode}`,
    lowestWins: isRace(mode),
    keepsHistory: true,
  };
}

/** Stores a result once, however many elements call this. */
export function recordResult(game: Coordinator, result: RoundResult): void {
  if (isReplay(game) || lastRoundOf(game)?.result === result) return;
  const { state } = game;
  withdrawIfUndone(game, state);
  const { roundNumber } = state;
  finishedRounds.set(game, { result, entry: entryFor(game, result), choice: choiceIn(state), roundNumber });
  game.addEventListener('tetris-state', handleState);
}

function handleState(event: CustomEvent<GameState>): void {
  const game = event.currentTarget as Coordinator;
  if (isFor(game, event)) withdrawIfUndone(game, event.detail);
}

/** A round that goes on with help after its end is unranked, so its first result must not stay. */
function withdrawIfUndone(game: Coordinator, { roundNumber, assisted, loaded }: GameState): void {
  const last = lastRoundOf(game);
  if (last?.roundNumber !== roundNumber || !last?.entry || !assisted || loaded) return;
  void last.entry.withdraw();
  finishedRounds.delete(game);
}

/** Whether a round of this kind can enter a list. None can on a page that sets a task, or against a page's own bot. */
export function hasScoreList({ task, opponent }: GameState): boolean {
  return !task && opponent?.level !== null;
}

function entryFor(game: Coordinator, result: RoundResult): ScoreEntry | undefined {
  const value = valueOf(result);
  if (!result.ranked || value === undefined) return undefined;
  // A script may have played another round to its end before this one's event arrived.
  const { replay } = game;
  const own = replay && isSameEnd(replay.result, result) ? replay : null;
  return new ScoreEntry(listFor(game, result), value, own);
}

/** A race or a match that was lost has none, nor has a match against a bot without a level. */
function valueOf({ mode, won, elapsed, opponent, score }: RoundResult): number | undefined {
  if (MODES[mode].match) return won ? opponent : undefined;
  if (isRace(mode)) return won ? elapsed : undefined;
  return score;
}

type End = Pick<RoundResult, 'score' | 'elapsed'>;

function isSameEnd(one: End, other: End): boolean {
  return one.score === other.score && one.elapsed === other.elapsed;
}
