import type { AnswerTask, FieldTexts } from '@tetris-elements/formats';
import type { FinishedName } from './finished.js';

/** One step of the course, with one new idea. Its code is in no message, so a translation cannot change it. */
export interface Step {
  readonly id: string;
  readonly label: string;
  /** The task's text is the idea, the example as a block of code, and the job. */
  readonly idea: string;
  readonly example: string;
  readonly job: string;
  readonly hint: string;
  readonly comment: string;
  /** The function that the pupil works on. The comment takes the place of its line `// …`. */
  readonly code: string;
  /** The finished functions that stand below it. */
  readonly given: readonly FinishedName[];
  readonly task: Pick<AnswerTask, 'kind' | 'fields'>;
}

export type Case = readonly [args: readonly unknown[], returns: unknown];

export function examplesOf(cases: readonly Case[]): string {
  return JSON.stringify(cases.map(([args, returns]) => ({ args, returns })));
}

export function codeTask(name: string, cases: readonly Case[]): Step['task'] {
  return { kind: 'code', fields: { function: name, examples: examplesOf(cases) } };
}

export function botTask(fields: FieldTexts): Step['task'] {
  return { kind: 'bot', fields };
}
