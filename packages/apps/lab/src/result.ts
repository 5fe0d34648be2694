import type { Replay } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { summaryText } from './examples/index.js';
import { problemText, type Problem } from './run/index.js';
import type { FinishedRun } from './task.js';

/** What a page learns of a run. */
export interface LabResult {
  /** The code that has run. */
  readonly code: string;
  /** Each example has returned what it should, or the bot has won its round. */
  readonly passed: boolean;
  /** The first thing that went wrong, in the lab's language. A wrong value alone is no problem. */
  readonly problem: { readonly text: string; readonly line: number | null } | null;
  /** Whether each example has passed. It is null for a bot. */
  readonly examples: readonly boolean[] | null;
  /** The bot's round. It is null for a function. */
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
    problem: first ? { text: problemText(first, t), line: first.line ?? null } : null,
  };
  if (finished.kind === 'bot') {
    const { won, pieces, lines, score, replay } = finished.run;
    return { ...common, passed: won, examples: null, round: { pieces, lines, score, replay } };
  }
  const examples = finished.run.results.map(({ passed }) => passed);
  return { ...common, passed: finished.run.passed && examples.length > 0, examples, round: null };
}

export function firstProblemOf({ kind, run }: FinishedRun): Problem | undefined {
  return run.problem ?? (kind === 'code' ? run.results.find(({ problem }) => problem)?.problem : undefined);
}

/** What a screen reader says after the examples have run. The view of a bot's steps says its own result. */
export function announcementOf(finished: FinishedRun, t: Translator): string {
  if (finished.kind === 'bot') return '';
  const summary = summaryText(finished.run, t).replace(/[^.!]$/, '$&.');
  const problem = firstProblemOf(finished);
  if (!problem) return summary;
  if (!problem.line) return `${summary} ${problemText(problem, t)}`;
  const place = t.msg(str`Line ${problem.line}:`, {
    id: 'lab.announce.line',
    desc: 'For a screen reader; a line of code, and an error follows',
  });
  return `${summary} ${place} ${problemText(problem, t)}`;
}
