// Finds the lesson in each kind of file that the studio writes.
import { readJsonFile } from '@tetris-elements/store/files';
import { classFileProblemText, readClassFiles } from '@tetris-elements/store/class-files';
import { LESSON_FILE_LIMIT } from '@tetris-elements/formats';
import { readText, type Translator } from '@tetris-elements/i18n';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import { lessonJsonIn } from '../handout/lesson-page.js';
import type { Message } from '../messages.js';
import { readLessonFile, type OpenedLesson } from './lesson-file.js';

/** The most bytes of a page or a zip: the largest lesson, and room for the game's script. */
const HANDOUT_LIMIT = 2 * LESSON_FILE_LIMIT;

const PAGE_OR_SCRIPT = /\.(html?|js)$/i;

const NO_LESSON: Message = ({ msg }) =>
  msg('There is no lesson in this file. The studio opens its own lesson files, HTML files and SCORM zips.', {
    id: 'studio.open.no-lesson',
    desc: 'Why a file was refused',
  });

/** Gives each lesson in the file, or the reason why it is none. It never throws. */
export async function lessonsInFile(file: File): Promise<(OpenedLesson | Message)[]> {
  if (!/\.zip$/i.test(file.name)) return [await lessonIn(file, file.name)];
  const { files, leftOut } = await readClassFiles([file], HANDOUT_LIMIT);
  const mayHoldLesson = ({ name }: { name: string }): boolean =>
    /(^lesson\.js|\.(html?|json|zip))$/i.test(name);
  const results = [];
  for (const { content, name } of files.filter(mayHoldLesson)) results.push(await lessonIn(content, name));
  for (const { problem } of leftOut.filter(mayHoldLesson))
    results.push((t: Translator) => classFileProblemText(problem, t, HANDOUT_LIMIT));
  // The page in a SCORM zip has no lesson of its own.
  const others = results.filter((result) => result !== NO_LESSON);
  return others.length ? others : [NO_LESSON];
}

async function lessonIn(file: Blob, name: string): Promise<OpenedLesson | Message> {
  const isHandout = PAGE_OR_SCRIPT.test(name);
  const limit = isHandout ? HANDOUT_LIMIT : LESSON_FILE_LIMIT;
  let content = file;
  if (isHandout && file.size <= limit) {
    const page = await readText(file);
    if (!page.ok) return (t) => fileProblemText(page.problem, t);
    const json = lessonJsonIn(page.text);
    if (json === undefined) return NO_LESSON;
    content = new Blob([json]);
  }
  const json = await readJsonFile(content, limit);
  const lesson = json.ok ? readLessonFile(json.value) : json.problem;
  return typeof lesson === 'string' ? (t) => fileProblemText(lesson, t, limit) : lesson;
}
