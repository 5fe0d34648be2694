import { str } from '@tetris-elements/i18n';
import type { Problem } from '@tetris-elements/lab/run';
import type { Message } from '../messages.js';
import type { EditedAnswerTask } from './edited-answer-task.js';

/** The result of running a task's solution and its starter. */
export interface SolutionReport {
  /** With `doubtful` the task works, but hardly as the teacher means it to. */
  readonly status: 'passed' | 'doubtful' | 'failed';
  readonly title: Message;
  readonly detail?: Message | undefined;
  /** The error to mark in the solution. */
  readonly error?: Problem | undefined;
  /** The expected values that were worked out. */
  readonly changes?: Partial<EditedAnswerTask> | undefined;
}

export const READY: SolutionReport = {
  status: 'passed',
  title: ({ msg }) => msg('Ready', { id: 'studio.verdict.ready', desc: 'A task can be handed out' }),
};

export const STARTER_SOLVES: SolutionReport = {
  status: 'doubtful',
  title: ({ msg }) =>
    msg('The starter solves it', { id: 'studio.verdict.starter', desc: 'The status of a programming task' }),
  detail: ({ msg }) =>
    msg('Pupils would have nothing left to do. Change the starter, or make the task harder.', {
      id: 'studio.verdict.starter.why',
      desc: 'Below “The starter solves it”',
    }),
};

export function atLine(line: number | undefined, message: Message): Message {
  return (t) =>
    line
      ? t.msg(str`Line ${line}: ${message(t)}`, {
          id: 'lab.editor.problem',
          desc: 'A line of code, and its error',
        })
      : message(t);
}
