import type { Replay } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { summaryText } from './examples/index.js';
import { firstProblemOf, firstRoundToShow, hasPassed, type FinishedRun } from './run-task.js';
import { problemText } from './run/index.js';
import { outcomeText, roundsText } from './steps/index.js';

/** What a page learns of a run. */
export interface LabResult {
  /** The code that has run. */
  readonly code: string;
  /** Each example has returned what it should, or the bot has won each round. */
  readonly passed: boolean;
  /** The first thing that went wrong, in the lab's language. A wrong value alone is no problem. */
  readonly problem: { readonly text: string; readonly line: number | null } | null;
  /** Whether each example has passed. It is null for a bot. */
  readonly examples: readonly boolean[] | null;
  /** Whether the bot has won each round. It is null for a function. */
  readonly rounds: readonly boolean[] | null;
  /** The round that the lab shows first, which is the first lost one if there is one. It is null for a function. */
  readonly round: {
    readonly pieces: number;
    readonly lines: number;
    readonly score: number;
    readonly replay: Replay | null;
  } | null;
}

export function resultOf(finished: FinishedRun, t: Translator): LabResult {
  const first = firstProblemOf(finished);
  const common = {
    code: finished.code,
    passed: hasPassed(finished),
    problem: first ? { text: problemText(first, t), line: first.line ?? null } : null,
  };
  if (finished.kind === 'code') return { ...common, examples: finished.cases, rounds: null, round: null };
  const { pieces, lines, score, replay } = finished.runs[firstRoundToShow(finished.runs)]!;
  return { ...common, examples: null, rounds: finished.cases, round: { pieces, lines, score, replay } };
}

/** A run and its first problem in words. */
export function resultText(finished: FinishedRun, t: Translator): string {
  const summary = summaryOf(finished, t).replace(/[^.!]$/, '$&.');
  const problem = firstProblemOf(finished);
  if (!problem) return summary;
  if (!problem.line) return `${summary} ${problemText(problem, t)}`;
  const place = t.msg(str`Line ${problem.line}:`, {
    id: 'lab.announce.line',
    desc: 'For a screen reader; a line of code, and an error follows',
  });
  return `${summary} ${place} ${problemText(problem, t)}`;
}

function summaryOf(finished: FinishedRun, t: Translator): string {
  if (finished.kind === 'code') return summaryText(finished.run, t);
  const { runs, cases } = finished;
  return cases.length > 1 && runs[0]!.round ? roundsText(runs, cases.length, t) : outcomeText(runs[0]!, t);
}
