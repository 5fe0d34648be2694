import { setupOfTask, type TaskRound } from '@tetris-elements/formats';
import { solve } from '@tetris-elements/solver';

/** What the solver makes of a puzzle. `chance`: the answer depends on what differs from try to try. */
export type Answer =
  | { readonly status: 'solved'; readonly pieces: number; readonly fewest: boolean }
  | { readonly status: 'impossible' | 'unknown' | 'chance' };

/** The editor and the worksheet ask about the same puzzles. */
const answers = new Map<string, Answer>();

export function keyOf(task: TaskRound): string {
  return JSON.stringify(setupOfTask(task));
}

export function knownAnswer(task: TaskRound): Answer | undefined {
  return answers.get(keyOf(task));
}

export async function answerTo(task: TaskRound, signal = new AbortController().signal): Promise<Answer> {
  const answer = knownAnswer(task) ?? (await search(task, signal));
  answers.set(keyOf(task), answer);
  return answer;
}

/** What every pupil gets of a puzzle. Without a seed, the pieces after the queue are left to chance. */
export function certainPart(task: TaskRound): TaskRound {
  const { seed, queue, pieceLimit } = task;
  return seed !== null || queue.length >= (pieceLimit ?? Infinity)
    ? task
    : { ...task, pieceLimit: queue.length };
}

async function search(task: TaskRound, signal: AbortSignal): Promise<Answer> {
  const certain = certainPart(task);
  if (certain.pieceLimit === 0) return { status: 'chance' };
  const { status, steps, fewest } = await solve(setupOfTask(certain), { signal });
  if (status === 'solved') return { status, pieces: steps.length, fewest };
  return { status: certain === task ? status : 'chance' };
}
