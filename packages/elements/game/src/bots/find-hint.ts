import { viewOf } from '@tetris-elements/bots';
import { hintBot } from '@tetris-elements/bots/hosting';
import { foresee, hasOwnGoal, type Placement, type Round } from '@tetris-elements/engine';
import type { Hint } from '@tetris-elements/protocol';
import { solveRound } from '@tetris-elements/solver';
import type { HintResult } from '../extras.js';

/** For a puzzle, asks the solver. For any other round, asks the built-in bot, which sees only what the player sees. */
export async function findHint(round: Round, previews: number, signal: AbortSignal): Promise<HintResult> {
  if (!hasOwnGoal(round.setup))
    return { hint: hintFor(await hintBot(viewOf(round, previews), signal), round), outlook: 'advised' };
  const { status, steps } = await solveRound(round, { signal });
  if (status === 'solved') return { hint: hintFor(steps[0]!, round), outlook: 'winnable' };
  return { hint: null, outlook: status === 'impossible' ? 'lost' : 'unknown' };
}

function hintFor(placement: Placement, round: Round): Hint {
  const { cells, hold, actions } = placement;
  const { lock } = foresee(round, placement).happenings.find((happening) => happening.type === 'lock')!;
  return { type: lock.piece.type, cells, hold, actions };
}
