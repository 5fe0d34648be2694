// Asks the solver about a puzzle, and remembers the results.
import { bagOf, MODES, place, startRound, type Placement } from '@tetris-elements/engine';
import { setupOfTask, type TaskRound } from '@tetris-elements/formats';
import { solve } from '@tetris-elements/solver';

/** The result holds for every try of every pupil. If it would differ from try to try, it is `chance`. */
export type SolverResult =
  | { readonly status: 'solved'; readonly pieces: number; readonly fewest: boolean }
  | { readonly status: 'chance'; readonly random: 'pieces' | 'garbage' }
  | { readonly status: 'impossible' | 'unknown' };

/** The editor and the worksheet ask about the same puzzles. */
const results = new Map<string, SolverResult>();

export function keyOf(task: TaskRound): string {
  return JSON.stringify(setupOfTask(task));
}

export function knownSolverResult(task: TaskRound): SolverResult | undefined {
  return results.get(keyOf(task));
}

export async function askSolver(task: TaskRound, signal?: AbortSignal): Promise<SolverResult> {
  const result = knownSolverResult(task) ?? (await search(task, signal));
  results.set(keyOf(task), result);
  return result;
}

/** Without a seed, each try has other gaps in the rows to dig through. */
export function hasRandomGarbage({ mode, seed }: TaskRound): boolean {
  return seed === null && MODES[mode].garbage > 0;
}

/** Without a seed, the pieces after the queue are random, unless the bag holds only one type. */
export function hasRandomBag(task: TaskRound): boolean {
  return task.seed === null && new Set(bagOf(task)).size > 1;
}

/** The puzzle with only the pieces that every pupil gets. */
export function withoutRandomPieces(task: TaskRound): TaskRound {
  const { queue, pieceLimit } = task;
  return !hasRandomBag(task) || queue.length >= (pieceLimit ?? Infinity)
    ? task
    : { ...task, pieceLimit: queue.length };
}

async function search(task: TaskRound, signal?: AbortSignal): Promise<SolverResult> {
  if (hasRandomGarbage(task)) return { status: 'chance', random: 'garbage' };
  // Without a budget the solver finds only what no order of pieces can change, such as a feat whose piece is missing.
  if ((await solve(setupOfTask(task), { budget: 0 })).status === 'impossible')
    return { status: 'impossible' };
  const needsRandomPieces: SolverResult = { status: 'chance', random: 'pieces' };
  const certain = withoutRandomPieces(task);
  if (certain.pieceLimit === 0) return needsRandomPieces;
  const { status, steps, fewest } = await solve(setupOfTask(certain), { signal });
  if (certain !== task && (status !== 'solved' || canTopOutByChance(task, steps))) return needsRandomPieces;
  return status === 'solved' ? { status, pieces: steps.length, fewest } : { status };
}

/** A random piece enters before the queue's last piece is taken out of hold, and may find no room above a high stack. */
function canTopOutByChance(task: TaskRound, steps: readonly Placement[]): boolean {
  if (steps.length < task.queue.length) return false;
  return [...new Set(bagOf(task))].some((next) => {
    const start = startRound(setupOfTask({ ...task, queue: task.queue + next }));
    return steps.slice(0, -1).reduce((round, step) => place(round, step).round, start).outcome;
  });
}
