// Which of our two scripts pupils get. The larger one is only for a lesson with a task that is not played.
import { isAnswerTask, type Lesson } from '@tetris-elements/formats';
import { COURSE_SCRIPT_NAME, SCRIPT_NAME, type Library, type PageScript } from '../library.js';

export function scriptNameFor({ tasks }: Lesson): string {
  return tasks.some(isAnswerTask) ? COURSE_SCRIPT_NAME : SCRIPT_NAME;
}

export function scriptFor({ tasks }: Lesson, library: Library): PageScript {
  return tasks.some(isAnswerTask) ? library.course : library;
}
