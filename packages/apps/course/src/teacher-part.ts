import type { FieldTexts } from '@tetris-elements/formats';

/** What only the teacher has of a task. It is never handed out. */
export interface TeacherPart {
  readonly solution: string;
  /** Fields that replace those of the task for a second judgement, so that a hard-coded answer shows. */
  readonly further: FieldTexts | null;
}
