import { isPuzzle, type PlayTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import type { GameState } from '@tetris-elements/protocol';
import { resultSummaryOf, figureNames } from '@tetris-elements/tetris-ui/names';
import type { ResultSummary } from '@tetris-elements/ui/result';
import {
  bestResultText,
  minScoreText,
  notSolvedText,
  solvedCountText,
  solvedText,
  successTexts,
  yourBestText,
} from '../messages.js';
import type { Progress } from '../progress/progress.js';
import type { TryResult } from './play-controller.js';

/** Undefined for a new record, which has the usual heading. */
export function headingOf(result: TryResult, isAtPuzzle: boolean, t: Translator): string | undefined {
  if (result.completes) return successTexts(t).complete;
  if (!result.solves) return notSolvedText(t);
  if (isAtPuzzle) return successTexts(t).solved;
  return result.improves
    ? undefined
    : t.msg('Round finished!', { id: 'lesson.finished', desc: 'Heading after a tournament’s round' });
}

/** A puzzle's figures are the pupil's progress. A tournament's are those of its round. */
export function summaryOf(
  result: TryResult,
  progress: Progress,
  state: GameState,
  t: Translator,
): Omit<ResultSummary, 'won'> {
  const { msg } = t;
  const task = progress.task as PlayTask;
  const ofRound = resultSummaryOf(state, state.outcome!, t);
  if (!result.counts) {
    const reason = msg('This round was not played as the task sets it, so it does not count.', {
      id: 'lesson.uncounted',
      desc: 'After a round that a page has loaded',
    });
    return { ...ofRound, reason };
  }
  const records =
    result.completes && isPuzzle(task)
      ? progress.tasks.map((_, index) => progress.recordAt(index))
      : [progress.record];
  const sum = (what: 'attempts' | 'hints'): string =>
    t.number(records.reduce((total, record) => total + record[what], 0));
  const solved = [
    solvedText(t),
    `${t.number(progress.solved)}/${t.number(progress.tasks.length)}`,
    solvedCountText(progress, t),
  ] as const;
  const tries = [
    msg('Tries', { id: 'lesson.tries', desc: 'Caption of how often a task was begun' }),
    sum('attempts'),
  ] as const;
  const hints = [
    msg('Hints', { id: 'lesson.hints', desc: 'Caption of how many hints were taken' }),
    sum('hints'),
  ] as const;
  const best = bestResultText(task, progress.record.replay, t);
  const reason = result.completes ? successTexts(t).praise : ofRound.reason;
  const lines = [figureNames(t).lines, t.number(state.lines)] as const;
  if (isPuzzle(task)) return { reason, figures: [result.solves ? solved : lines, tries, hints] };
  return {
    reason: task.minScore && !result.solves ? minScoreText(task.minScore, t) : reason,
    figures: [...ofRound.figures.slice(0, 2), ...(best ? [[yourBestText(t), best] as const] : []), tries],
  };
}
