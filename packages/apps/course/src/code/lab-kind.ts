// What the kinds `code` and `bot` share: both run the answer in the lab's sandbox, and show that run in the lab.
import { hasPassed, problemsOf, resultText, runTask, tokenTexts } from '@tetris-elements/lab/course';
import type { Task } from '@tetris-elements/lab/task';
import type { TaskKind } from '@tetris-elements/lesson/kinds';
import './lab-answer.js';
import type { LabJudgement } from './lab-answer.js';

export type LabKind = TaskKind<Task, LabJudgement>;

export const labKind: Omit<LabKind, 'fields' | 'read'> = {
  element: 'tetris-lab-answer',
  showsResult: true,
  tokens: tokenTexts,
  async judge(task, answer, { signal, context }) {
    const finished = await runTask(task, answer, signal);
    const solved = hasPassed(finished);
    const causes = problemsOf(finished).map(({ kind }) => kind);
    return {
      solved,
      message: solved ? undefined : resultText(finished, context.t),
      cases: { passed: finished.cases.filter(Boolean).length, total: finished.cases.length },
      isUndecided: causes.includes('forbidden') || causes.includes('no-start'),
      isTimedOut: causes.includes('timeout'),
      finished,
    };
  },
};
