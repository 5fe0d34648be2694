import { canHold, swapWithHold } from './dealing.js';
import { draftOf } from './draft.js';
import type { Happening, Step } from './happenings.js';
import type { Action } from './inputs.js';
import { lock } from './locking.js';
import { cellsOf, type Cell } from './pieces.js';
import { modeOf, rulesOf, type Round } from './round.js';
import { RouteFinder, type Route } from './routes.js';
import { UPWARD_KICK_LIMIT } from './rules.js';
import { applyInput, tap, withoutHeldInputs } from './step.js';
import { placesByTrial } from './trial.js';
import type { Spin, TurnAction } from './turning.js';

/** A place where the piece can lock. The same cells with another spin are another placement. */
export interface Placement {
  readonly cells: readonly Cell[];
  readonly spin: Spin | null;
  /** Whether it is for the piece that hold brings. */
  readonly hold: boolean;
  /** The fewest taps, from the hold to the hard drop. A soft drop is one row, and no time passes. */
  readonly actions: readonly Action[];
}

/** Both are on unless they are set to false, or the rules don't have them. */
export interface PlacementOptions {
  readonly hold?: boolean;
  readonly halfTurns?: boolean;
}

const QUARTER_TURNS: readonly TurnAction[] = ['rotate-right', 'rotate-left'];
const ALL_TURNS: readonly TurnAction[] = [...QUARTER_TURNS, 'rotate-180'];

let finder: RouteFinder | undefined;

/** Every place that the piece can reach from where it is, tucks and spins too. */
export function placements(
  round: Round,
  { hold = true, halfTurns = true }: PlacementOptions = {},
): Placement[] {
  if (round.outcome) return [];
  const turns = halfTurns && rulesOf(round).halfTurn ? ALL_TURNS : QUARTER_TURNS;
  const start = readyForTaps(round);
  const own = placesOf(start, turns);
  if (!hold || !canHold(start)) return own;
  const swapped = tap(start, 'hold').round;
  const others = swapped.outcome ? [] : placesOf(swapped, turns);
  return own.concat(
    others.map(({ cells, spin, actions }) => ({ cells, spin, hold: true, actions: ['hold', ...actions] })),
  );
}

/** Plays one of the round's placements. What was held is let go first. Throws a RangeError if it is not one of them. */
export function place(before: Round, placement: Placement): Step {
  let round = readyForTaps(before);
  const happenings: Happening[] = [];
  for (const action of placement.actions) {
    const step = tap(round, action);
    round = step.round;
    happenings.push(...step.happenings);
  }
  const locks = happenings.filter((happening) => happening.type === 'lock');
  const isPromised = ([x, y]: Cell, index: number): boolean =>
    placement.cells[index]?.[0] === x && placement.cells[index][1] === y;
  if (locks.length !== 1 || !locks[0]!.lock.piece.cells.every(isPromised)) {
    throw new RangeError('The placement is not one of this round: its actions do not lead to its cells.');
  }
  if (round.softDrop !== before.softDrop)
    round = applyInput(round, { type: 'soft-drop-speed', softDrop: before.softDrop }).round;
  return { round, happenings };
}

/**
 * What `place` would lead to, at a fraction of its cost, for a search. It checks nothing, and drops the log and the
 * points for dropping.
 */
export function foresee(before: Round, { cells, spin, hold }: Placement): Step {
  const draft = draftOf(before);
  if (hold) swapWithHold(draft);
  draft.round.spin = spin;
  draft.round.log = null;
  lock(draft, cells);
  return draft;
}

/** With a direction held or an instant soft drop, a tap would do more than one step. */
function readyForTaps(before: Round): Round {
  const round = before.directions.length || before.softDropping ? withoutHeldInputs(before) : before;
  return round.softDrop === 'instant'
    ? applyInput(round, { type: 'soft-drop-speed', softDrop: null }).round
    : round;
}

function placesOf(round: Round, turns: readonly TurnAction[]): Placement[] {
  finder ??= new RouteFinder();
  const routes = finder.find(round, turns);
  const spare = spareSteps(round);
  const isSafe = ({ actions }: Route): boolean =>
    actions.length <= spare || actions.filter((action) => !action.endsWith('drop')).length <= spare;
  if (!routes.every(isSafe)) return placesByTrial(round, turns);
  return routes.map(({ piece, spin, actions }) => ({ cells: cellsOf(piece), spin, hold: false, actions }));
}

/** How many moves and turns are sure not to lock the piece early, nor to be refused as a kick too many. */
function spareSteps(round: Round): number {
  if (!modeOf(round).gravity) return Infinity;
  if (round.lockAt !== null && round.lockAt <= round.elapsed) return 0;
  const restarts = (rulesOf(round).lockRestarts || Infinity) - round.lockRestarts;
  return Math.min(restarts, UPWARD_KICK_LIMIT - round.upwardKicks);
}
