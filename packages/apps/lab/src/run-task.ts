import { runBot, runExamples, type BotRun, type ExamplesRun, type Problem } from './run/index.js';
import type { Task } from './task.js';

/** The code that has run, and its result. */
export type FinishedRun = {
  readonly code: string;
  /** Whether each example or round of the task has passed. */
  readonly cases: readonly boolean[];
} & (
  | { readonly kind: 'code'; readonly run: ExamplesRun }
  /** No more rounds are played after the code has failed to load or has run out of time. */
  | { readonly kind: 'bot'; readonly runs: readonly BotRun[] }
);

/** Rejects only with the signal's reason. */
export async function runTask(task: Task, code: string, signal: AbortSignal): Promise<FinishedRun> {
  if (task.kind === 'code') {
    const run = await runExamples({ ...task, code }, signal);
    return { kind: 'code', code, run, cases: run.results.map(({ passed }) => passed) };
  }
  const runs: BotRun[] = [];
  for (const options of task.rounds) {
    const run = await runBot({ code, options }, signal);
    runs.push(run);
    if (!run.round || run.problem?.kind === 'timeout') break;
  }
  return { kind: 'bot', code, runs, cases: task.rounds.map((_, index) => runs[index]?.won ?? false) };
}

export function hasPassed({ cases }: FinishedRun): boolean {
  return cases.length > 0 && cases.every(Boolean);
}

/** The index of the round to look at first: the first lost one, or else the first with a problem, or else the first. */
export function firstRoundToShow(runs: readonly BotRun[]): number {
  const lost = runs.findIndex(({ won }) => !won);
  const withProblem = runs.findIndex(({ problem }) => problem);
  return lost < 0 ? Math.max(withProblem, 0) : lost;
}

export function problemsOf(finished: FinishedRun): Problem[] {
  const outcomes = finished.kind === 'code' ? [finished.run, ...finished.run.results] : finished.runs;
  return outcomes.flatMap(({ problem }) => problem ?? []);
}

/** For a bot it is that of the round that is shown first, if that has one. */
export function firstProblemOf(finished: FinishedRun): Problem | undefined {
  const shown = finished.kind === 'bot' ? finished.runs[firstRoundToShow(finished.runs)] : undefined;
  return shown?.problem ?? problemsOf(finished)[0];
}
