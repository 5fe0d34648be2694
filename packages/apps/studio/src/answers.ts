// Asks the solver about a puzzle, and remembers the answers.
import { MODES } from '@tetris-elements/engine';
import { setupOfTask, type TaskRound } from '@tetris-elements/formats';
import { solve } from '@tetris-elements/solver';

/** The answer holds for every try of every pupil. If it would differ from try to try, it is `chance`. */
export type Answer =
  | { readonly status: 'solved'; readonly pieces: number; readonly fewest: boolean }
  | { readonly status: 'chance'; readonly random: 'pieces' | 'garbage' }
  | { readonly status: 'impossible' | 'unknown' };

/** The editor and the worksheet ask about the same puzzles. */
const answers = new Map<string, Answer>();

export function keyOf(task: TaskRound): string {
  return JSON.stringify(setupOfTask(task));
}

export function knownAnswer(task: TaskRound): Answer | undefined {
  return answers.get(keyOf(task));
}

export async function answerTo(task: TaskRound, signal?: AbortSignal): Promise<Answer> {
  const answer = knownAnswer(task) ?? (await search(task, signal));
  answers.set(keyOf(task), answer);
  return answer;
}

/** Without a seed, each try has other gaps in the rows to dig through. */
export function hasRandomGarbage({ mode, seed }: TaskRound): boolean {
  return seed === null && MODES[mode].garbage > 0;
}

/** The puzzle with only the pieces that every pupil gets. Without a seed, those after the queue are random. */
export function withoutRandomPieces(task: TaskRound): TaskRound {
  const { seed, queue, pieceLimit } = task;
  return seed !== null || queue.length >= (pieceLimit ?? Infinity)
    ? task
    : { ...task, pieceLimit: queue.length };
}

async function search(task: TaskRound, signal?: AbortSignal): Promise<Answer> {
  if (hasRandomGarbage(task)) return { status: 'chance', random: 'garbage' };
  const needsRandomPieces: Answer = { status: 'chance', random: 'pieces' };
  const certain = withoutRandomPieces(task);
  if (certain.pieceLimit === 0) return needsRandomPieces;
  const { status, steps, fewest } = await solve(setupOfTask(certain), { signal });
  if (status === 'solved') return { status, pieces: steps.length, fewest };
  return certain === task ? { status } : needsRandomPieces;
}
