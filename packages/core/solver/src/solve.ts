import { startRound, type Round, type RoundOptions } from '@tetris-elements/engine';
import { inSlices } from '@tetris-elements/engine/slices';
import { search, type Solution } from './search.js';

/** How many positions a search looks at before it gives up. */
export const BUDGET = 50_000;

export interface SolveOptions {
  /** Half turns are used unless this is false or the rules have none. */
  readonly halfTurns?: boolean;
  readonly budget?: number;
  /** Ends the search, and rejects its promise with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Solves the puzzle that `startRound` makes of the options, in slices, so that the page stays responsive. */
export async function solve(options: RoundOptions, settings?: SolveOptions): Promise<Solution> {
  return solveRound(startRound(options), settings);
}

/** Like `solve`, but starts from the round's current position. */
export async function solveRound(
  round: Round,
  { halfTurns = true, budget = BUDGET, signal }: SolveOptions = {},
): Promise<Solution> {
  if (!(budget >= 0)) throw new RangeError(`${budget} is not a valid budget.`);
  return inSlices(search(round, halfTurns, budget), signal);
}
