// The two JSON files of a lesson: the teacher's own copy, and the one that a page for pupils loads.
import { LESSON_FILE_LIMIT, writeLesson, type Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { hasTeacherParts, type EditedLesson } from '../lessons/edited-lesson.js';
import { writeLessonFile } from '../lessons/lesson-file.js';

export interface JsonFile {
  /** What follows the lesson's title in the name of the file. */
  readonly ending: string;
  /** It is null if no reader would open a file so large. */
  readonly json: string | null;
}

export function teachersFile(edited: EditedLesson, { msg }: Translator): JsonFile {
  const warning = msg('WITH-SOLUTIONS', { id: 'studio.file-name.teacher', desc: 'Part of a file name' });
  return {
    ending: hasTeacherParts(edited) ? `-${warning}.json` : '.json',
    json: jsonOf(writeLessonFile(edited)),
  };
}

export function pupilsFile(lesson: Lesson, { msg }: Translator): JsonFile {
  const readers = msg('for-pupils', { id: 'studio.file-name.pupils', desc: 'Part of a file name' });
  return { ending: `-${readers}.json`, json: jsonOf(writeLesson(lesson)) };
}

/** Indentation can make examples many times larger, so a large file has none. */
function jsonOf(file: object): string | null {
  const texts = [`${JSON.stringify(file, null, 2)}\n`, JSON.stringify(file)];
  return texts.find((text) => new Blob([text]).size <= LESSON_FILE_LIMIT) ?? null;
}
