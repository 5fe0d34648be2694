import type { TeacherPart } from '@tetris-elements/course/authoring';
import type { Lesson } from '@tetris-elements/formats';

/** A lesson with what only its teacher has. */
export interface TeachersLesson extends Lesson {
  /** One for each task. */
  readonly teacherParts?: readonly (TeacherPart | null)[];
}
