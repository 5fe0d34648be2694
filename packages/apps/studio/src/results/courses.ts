import type { Translator } from '@tetris-elements/i18n';
import { course } from '@tetris-elements/lesson/authoring';
import type { TeachersLesson } from './teachers-lesson.js';

/** Their hand-ins need no lesson in the studio. */
export function builtInCourses(t: Translator): TeachersLesson[] {
  return [course(t)];
}
