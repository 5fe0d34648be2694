import type { Action } from '../inputs.js';
import type { Round } from '../round.js';
import { isResting } from '../stack.js';
import { tap } from '../step.js';
import type { TurnAction } from '../turning.js';
import type { Placement } from './placement.js';

/**
 * Finds a piece's placements by trying each tap on the round itself, breadth first. It is slow, but follows every rule,
 * so the other searches are tested against it. `placements` uses it for the rare piece that may run out of lock
 * restarts or upward kicks.
 */
export function plainSearch(start: Round, turns: readonly TurnAction[]): Placement[] {
  const found = new Map<string, Placement>();
  const visited = new Map<string, Round[]>();
  const queue: { round: Round; actions: Action[] }[] = [{ round: { ...start, log: null }, actions: [] }];
  for (const { round, actions: before } of queue) {
    const softDrop = isResting(round.stack, round.piece!) ? [] : (['soft-drop'] as const);
    for (const action of ['hard-drop', ...turns, 'left', 'right', ...softDrop] as const) {
      const step = tap(round, action);
      const actions = [...before, action];
      const lock = step.happenings.find((happening) => happening.type === 'lock')?.lock;
      if (lock) {
        const { cells } = lock.piece;
        const spin = lock.feat?.spin ?? null;
        const key = `${cells.join()} ${spin}`;
        if (!found.has(key)) found.set(key, { cells, spin, hold: false, actions });
      } else if (addIfNew(visited, step.round)) {
        queue.push({ round: step.round, actions });
      }
    }
  }
  return [...found.values()];
}

/** Returns false if the piece has been there before with at least as many restarts and kicks left. */
function addIfNew(visited: Map<string, Round[]>, round: Round): boolean {
  const { piece, spin, lowestRow, lockAt, lockRestarts, upwardKicks } = round;
  const key = [piece!.x, piece!.y, piece!.orientation, spin, lowestRow, lockAt].join();
  const earlier = visited.get(key) ?? [];
  if (earlier.some((other) => other.lockRestarts <= lockRestarts && other.upwardKicks <= upwardKicks))
    return false;
  visited.set(key, [...earlier, round]);
  return true;
}
