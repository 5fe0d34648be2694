import type { TeacherPart } from '@tetris-elements/course/authoring';
import type { LessonTask } from '@tetris-elements/formats';
import type { CallProblem } from './calls.js';

export type CallList = 'calls' | 'furtherCalls';

export type CodeProblem =
  | { readonly code: 'no-solution' | 'no-calls' | 'not-run' }
  | {
      readonly code: 'call';
      readonly list: CallList;
      readonly line: number;
      readonly reason: CallProblem['reason'] | 'other-name' | 'needs-solution';
    };

/** Why a task is unfinished. A full row is counted from the bottom. */
export type TaskProblem =
  | { readonly code: 'full-row'; readonly row: number }
  | { readonly code: 'no-goal' | 'feat-needs-modern' }
  | { readonly code: 'field' | 'further-field'; readonly field: string }
  | CodeProblem;

/** A task as pupils get it and the teacher's part of it, or its problem. */
export type Validation =
  | { readonly valid: LessonTask; readonly part?: TeacherPart; readonly problem?: never }
  | { readonly valid?: never; readonly part?: never; readonly problem: TaskProblem };
