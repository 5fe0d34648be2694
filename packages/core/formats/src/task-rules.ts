import { hasOwnGoal, isRace, isTimed, optionsOf, type Setup } from '@tetris-elements/engine';
import type { Replay } from './replay.js';
import type { TaskRound } from './play-task.js';

/** Gives a task's round as options for `startRound`. Without a seed, each try has other pieces. */
export function setupOfTask(task: TaskRound): Partial<Setup> {
  return { ...optionsOf(task), ranked: false };
}

/** A task that is no puzzle is a round of a tournament, which is played for the best time or score. */
export function isPuzzle(task: TaskRound): boolean {
  return hasOwnGoal(task);
}

/** A minimum score alone decides. Without one, a task that cannot be won is done once it has been played to its end. */
export function solvesTask(
  task: TaskRound,
  { won, score }: Pick<Replay['result'], 'won' | 'score'>,
): boolean {
  if (task.minScore) return score >= task.minScore;
  return won || !(isPuzzle(task) || isTimed(task.mode));
}

/** A solution comes first. Then a won race counts by its time, a lost one by its lines, and all else by its score. */
export function isBetterResult(task: TaskRound, result: Replay['result'], other: Replay['result']): boolean {
  const solves = solvesTask(task, result);
  if (solves !== solvesTask(task, other)) return solves;
  if (!isRace(task.mode)) return result.score > other.score;
  return solves ? result.elapsed < other.elapsed : result.lines > other.lines;
}
