import { MODES } from '@tetris-elements/engine';
import type { GameState, Replay, RoundResult } from '@tetris-elements/protocol';
import { ScoreEntry } from '@tetris-elements/store/score-entry';
import type { ScoreList } from '@tetris-elements/store/scores';

/** What was true at the moment when a round ended. */
export interface FinishedRound {
  readonly result: RoundResult;
  readonly database: string;
  readonly replay: Replay | null;
}

/** Every element hears the same result object, and so they share one entry. */
const entries = new WeakMap<RoundResult, ScoreEntry>();

/** A mode with a goal is a race, so its list holds times. */
export function listFor(database: string, { rules, mode }: Pick<GameState, 'rules' | 'mode'>): ScoreList {
  return { database, name: `${rules}/${mode}`, lowestWins: MODES[mode].goalLines !== null };
}

/** Stores the result on the first call. Undefined for a round that no list takes. */
export function entryFor({ result, database, replay }: FinishedRound): ScoreEntry | undefined {
  const list = listFor(database, result);
  if (!result.ranked || (list.lowestWins && !result.won)) return undefined;
  if (!entries.has(result)) {
    // A script may have played another round to its end before this one's event arrived.
    const own = replay && isSameEnd(replay.result, result) ? replay : null;
    entries.set(result, new ScoreEntry(list, list.lowestWins ? result.elapsed : result.score, own));
  }
  return entries.get(result);
}

type End = Pick<RoundResult, 'score' | 'elapsed'>;

export function isSameEnd(one: End, other: End): boolean {
  return one.score === other.score && one.elapsed === other.elapsed;
}
