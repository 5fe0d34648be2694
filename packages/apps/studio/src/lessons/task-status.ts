import { nextTask } from '@tetris-elements/engine/slices';
import { isAnswerTask, isPuzzle, type PlayTask, type TaskRound } from '@tetris-elements/formats';
import {
  askSolver,
  hasRandomBag,
  hasRandomGarbage,
  keyOf,
  knownSolverResult,
  type SolverResult,
} from '../solver-result.js';
import { Observable } from '../observable.js';
import { validate, type EditedTask } from './edited-task.js';
import { READY, type SolutionReport } from './solution-report.js';
import type { TaskProblem } from './validation.js';

export type TaskStatus =
  | SolverResult
  | SolutionReport
  | { readonly status: 'unfinished'; readonly problem: TaskProblem }
  | { readonly status: 'checking' | 'tournament' | 'unseeded' | 'paused' };

/** A puzzle is `checking` until a `PuzzleChecker` has got to it. */
export function statusOf(task: EditedTask): TaskStatus {
  const { valid, problem } = validate(task);
  if (problem) return { status: 'unfinished', problem };
  if (isAnswerTask(valid)) return READY;
  if (!isPuzzle(valid))
    return { status: hasRandomBag(valid) || hasRandomGarbage(valid) ? 'unseeded' : 'tournament' };
  return knownSolverResult(valid) ?? { status: 'checking' };
}

/** Asks the solver about puzzles, one by one and in the background. */
export class PuzzleChecker extends Observable {
  private tasks: readonly EditedTask[] = [];
  /** The index of the task that the solver works on. */
  private index = 0;
  private search?: { readonly key: string; readonly stop: AbortController };

  /** Works through these tasks in their order, and stops a search for any other. */
  check(tasks: readonly EditedTask[]): void {
    this.tasks = tasks;
    this.index = 0;
    this.searchNext();
  }

  private searchNext(): void {
    const { tasks } = this;
    while (this.index < tasks.length && statusOf(tasks[this.index]!).status !== 'checking') this.index++;
    const puzzle = this.index < tasks.length ? (validate(tasks[this.index]!).valid as PlayTask) : undefined;
    if (puzzle && keyOf(puzzle) === this.search?.key) return;
    this.search?.stop.abort();
    this.search = puzzle && { key: keyOf(puzzle), stop: new AbortController() };
    if (puzzle) void this.solve(puzzle, this.search!.stop.signal);
  }

  private async solve(puzzle: TaskRound, signal: AbortSignal): Promise<void> {
    // Without this, many easy puzzles in a row would block the page, as each is solved within one slice.
    await nextTask();
    try {
      await askSolver(puzzle, signal);
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    const isFirst = this.index === 0;
    this.searchNext();
    if (isFirst || !this.search) this.notify();
    else this.notifySoon(this.tasks.length);
  }
}
