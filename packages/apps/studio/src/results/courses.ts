import { emmetCourse, programmingCourse, programmingSolutions } from '@tetris-elements/course/authoring';
import type { Translator } from '@tetris-elements/i18n';
import { course } from '@tetris-elements/lesson/authoring';
import type { TeachersLesson } from '../lessons/edited-lesson.js';

/** Their hand-ins need no lesson in the studio. */
export function builtInCourses(t: Translator): TeachersLesson[] {
  return [course(t), { ...programmingCourse(t), teacherParts: programmingSolutions(t) }, emmetCourse(t)];
}
