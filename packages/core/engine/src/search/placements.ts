import type { Happening, Step } from '../happenings.js';
import { lock } from '../locking.js';
import { beginStep } from '../mutable-step.js';
import type { Cell } from '../pieces.js';
import { modeOf, rulesOf, type Round } from '../round.js';
import { UPWARD_KICK_LIMIT } from '../rules.js';
import { canHold, swapWithHold } from '../spawning.js';
import { applyInput, tap, withoutHeldInputs } from '../step.js';
import type { TurnAction } from '../turning.js';
import type { Placement } from './placement.js';
import { plainSearch } from './plain-search.js';
import { RouteSearch } from './route-search.js';

/** Both are on unless they are set to false, or the rules don't have them. */
export interface PlacementOptions {
  readonly hold?: boolean;
  readonly halfTurns?: boolean;
}

const QUARTER_TURNS: readonly TurnAction[] = ['rotate-right', 'rotate-left'];
const ALL_TURNS: readonly TurnAction[] = [...QUARTER_TURNS, 'rotate-180'];

let routeSearch: RouteSearch | undefined;

/** Every place that the piece can reach from where it is, tucks and spins too. */
export function placements(
  round: Round,
  { hold = true, halfTurns = true }: PlacementOptions = {},
): Placement[] {
  if (round.outcome) return [];
  const turns = halfTurns && rulesOf(round).halfTurn ? ALL_TURNS : QUARTER_TURNS;
  const start = readyForTaps(round);
  const own = search(start, turns);
  if (!hold || !canHold(start)) return own;
  const swapped = tap(start, 'hold').round;
  const others = swapped.outcome ? [] : search(swapped, turns);
  return own.concat(
    others.map(({ cells, spin, actions }) => ({ cells, spin, hold: true, actions: ['hold', ...actions] })),
  );
}

/** Plays one of the round's placements. Held inputs are released first. Throws a RangeError if it is not one of them. */
export function place(before: Round, placement: Placement): Step {
  let round = readyForTaps(before);
  const happenings: Happening[] = [];
  for (const action of placement.actions) {
    const step = tap(round, action);
    round = step.round;
    happenings.push(...step.happenings);
  }
  const locks = happenings.filter((happening) => happening.type === 'lock');
  const isExpected = ([x, y]: Cell, index: number): boolean =>
    placement.cells[index]?.[0] === x && placement.cells[index][1] === y;
  if (locks.length !== 1 || !locks[0]!.lock.piece.cells.every(isExpected)) {
    throw new RangeError('The placement is not one of this round: its actions do not lead to its cells.');
  }
  if (round.softDrop !== before.softDrop)
    round = applyInput(round, { type: 'soft-drop-speed', softDrop: before.softDrop }).round;
  return { round, happenings };
}

/**
 * Gives the same position as `place` at a fraction of its cost, for a search. It checks nothing, and drops the log and the
 * points for dropping.
 */
export function foresee(before: Round, { cells, spin, hold }: Omit<Placement, 'actions'>): Step {
  const step = beginStep(before);
  if (hold) swapWithHold(step);
  step.round.spin = spin;
  step.round.log = null;
  lock(step, cells);
  return step;
}

/** With a direction held or an instant soft drop, a tap would do more than one step. */
function readyForTaps(before: Round): Round {
  const round = before.directions.length || before.softDropping ? withoutHeldInputs(before) : before;
  return round.softDrop === 'instant'
    ? applyInput(round, { type: 'soft-drop-speed', softDrop: null }).round
    : round;
}

function search(round: Round, turns: readonly TurnAction[]): Placement[] {
  routeSearch ??= new RouteSearch();
  const found = routeSearch.run(round, turns);
  const limit = safeMoveCount(round);
  const isSafe = ({ actions }: Placement): boolean =>
    actions.length <= limit || actions.filter((action) => !action.endsWith('drop')).length <= limit;
  return found.every(isSafe) ? found : plainSearch(round, turns);
}

/** How many moves and turns the piece can make without using up its lock restarts or its upward kicks. */
function safeMoveCount(round: Round): number {
  if (!modeOf(round).gravity) return Infinity;
  if (round.lockAt !== null && round.lockAt <= round.elapsed) return 0;
  const restarts = (rulesOf(round).lockRestarts || Infinity) - round.lockRestarts;
  return Math.min(restarts, UPWARD_KICK_LIMIT - round.upwardKicks);
}
