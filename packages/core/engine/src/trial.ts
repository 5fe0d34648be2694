import type { Action } from './inputs.js';
import type { Placement } from './placements.js';
import type { Round } from './round.js';
import { isResting } from './stack.js';
import { tap } from './step.js';
import type { TurnAction } from './turning.js';

/**
 * The slow way to a piece's placements: it tries each tap on the round itself. It is for the rare piece that may run
 * out of lock restarts or upward kicks on its way.
 */
export function placesByTrial(start: Round, turns: readonly TurnAction[]): Placement[] {
  const found = new Map<string, Placement>();
  const seen = new Map<string, Round[]>();
  const queue: { round: Round; actions: Action[] }[] = [{ round: { ...start, log: null }, actions: [] }];
  for (const { round, actions: before } of queue) {
    const sinks = isResting(round.stack, round.piece!) ? [] : (['soft-drop'] as const);
    for (const action of ['hard-drop', ...turns, 'left', 'right', ...sinks] as const) {
      const step = tap(round, action);
      const actions = [...before, action];
      const locked = step.happenings.find((happening) => happening.type === 'lock')?.lock;
      if (locked) {
        const placement = {
          cells: locked.piece.cells,
          spin: locked.feat?.spin ?? null,
          hold: false,
          actions,
        };
        const key = `${placement.cells.join()} ${placement.spin}`;
        if (!found.has(key)) found.set(key, placement);
      } else if (noteIfNew(seen, step.round)) {
        queue.push({ round: step.round, actions });
      }
    }
  }
  return [...found.values()];
}

/** Answers false if the piece has been there before with as much left to spend. */
function noteIfNew(seen: Map<string, Round[]>, round: Round): boolean {
  const { piece, spin, lowestRow, lockAt, lockRestarts, upwardKicks } = round;
  const key = [piece!.x, piece!.y, piece!.orientation, spin, lowestRow, lockAt].join();
  const earlier = seen.get(key) ?? [];
  if (earlier.some((other) => other.lockRestarts <= lockRestarts && other.upwardKicks <= upwardKicks))
    return false;
  seen.set(key, [...earlier, round]);
  return true;
}
