import { writeLesson, type Lesson, type LessonTask } from '@tetris-elements/formats';
import { attributeOf } from '@tetris-elements/lesson/authoring';
import { htmlText } from './escaping.js';
import { SCRIPT_NAME } from '../library.js';

/** The lesson as markup for a page of the teacher's own. */
export function lessonTags(lesson: Lesson, lang: string): string {
  const { name, label, tasks } = writeLesson(lesson);
  return [
    `<script src="${SCRIPT_NAME}"></script>`,
    `<tetris-lesson${attributes({ label, name, lang })}>`,
    ...tasks.map(taskTag),
    '</tetris-lesson>',
  ].join('\n');
}

function taskTag({ text = '', startBoard = [], ...fields }: Partial<LessonTask>): string {
  const lines = text ? text.split(/\r\n?|\n/).map(htmlText) : [];
  const content = lines.length ? `\n    ${lines.join('<br>\n    ')}\n  ` : '';
  return `  <tetris-task${attributes({ ...fields, startBoard: startBoard.join(' ') })}>${content}</tetris-task>`;
}

function attributes(fields: Readonly<Record<string, string | number | null>>): string {
  return Object.entries(fields)
    .map(([field, value]) => (value ? ` ${attributeOf(field)}="${htmlText(String(value))}"` : ''))
    .join('');
}
