import { hasOwnGoal, isRace, isTimed, seedOf, type Outcome, type Setup } from '@tetris-elements/engine';
import type { Replay } from './replay.js';
import type { TaskRound } from './task.js';

/** What a task lays down of a round, as options for `startRound`. Without a seed, each try has other pieces. */
export function setupOfTask(task: TaskRound): Partial<Setup> {
  const { rules, mode, startLevel, seed, queue, startBoard, goalLines, goalFeat, pieceLimit } = task;
  return {
    rules,
    mode,
    startLevel,
    ...(seed !== null && { seed: seedOf(seed) }),
    queue,
    startBoard,
    goalLines,
    goalFeat,
    pieceLimit,
    ranked: false,
  };
}

/**
 * What stored progress and hand-ins know each task by: a hash of its round attributes, and for a repeated task its
 * number. Stored data depends on it, so a new attribute may enter the hash only where it is set.
 */
export function taskKeys(tasks: readonly TaskRound[]): string[] {
  const counts = new Map<string, number>();
  return tasks.map(hashOf).map((hash) => {
    const count = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, count);
    return count === 1 ? hash : `${hash}-${count}`;
  });
}

/** Up to six digits and letters. */
function hashOf(task: TaskRound): string {
  const { rules, mode, startLevel, seed, queue, startBoard, goalLines, goalFeat, pieceLimit } = task;
  const attributes = [rules, mode, startLevel, seed, queue, startBoard, goalLines, goalFeat, pieceLimit];
  return (seedOf(JSON.stringify(attributes)) % 36 ** 6).toString(36);
}

/** Any other task is a tournament's round, which is played for the best time or score. */
export function isPuzzle(task: TaskRound): boolean {
  return hasOwnGoal(task);
}

/** A task that cannot be won, such as a marathon, is done once it has been played to its end. */
export function solvesTask(task: TaskRound, { won }: Outcome): boolean {
  return won || !(isPuzzle(task) || isTimed(task.mode));
}

/** A solution comes first. Then a won race counts by its time, a lost one by its lines, and all else by its score. */
export function isBetterResult(task: TaskRound, result: Replay['result'], other: Replay['result']): boolean {
  const solves = solvesTask(task, result);
  if (solves !== solvesTask(task, other)) return solves;
  if (!isRace(task.mode)) return result.score > other.score;
  return solves ? result.elapsed < other.elapsed : result.lines > other.lines;
}
