import { attributeOf } from '@tetris-elements/engine';
import { writeLesson, type Lesson, type PlayTask } from '@tetris-elements/formats';
import { SCRIPT_NAME } from '../library.js';
import { pastedText, pastedValue } from './escaping.js';

/**
 * The lesson as markup for a page of the teacher's own. It is one line within a block, since a CMS makes `<p>` and
 * `<br>` of line ends. The script names its encoding, or it would be read in that of the page.
 */
export function lessonTags(lesson: Lesson, lang: string): string {
  const { name, label, passMark = null, tasks } = writeLesson(lesson);
  return [
    '<div>',
    `<script src="${SCRIPT_NAME}" charset="utf-8"></script>`,
    `<tetris-lesson${attributes({ label, name, passMark, lang })}>`,
    ...tasks.map(taskTag),
    '</tetris-lesson>',
    '</div>',
  ].join('');
}

function taskTag({ text = '', startBoard, ...fields }: Partial<PlayTask>): string {
  // WordPress would make a paragraph of two `<br>` with only a plain space between them.
  const content = text
    .split(/\r\n?|\n/)
    .map(pastedText)
    .join('<br>&#32;');
  return `<tetris-task${attributes({ ...fields, startBoard })}>${content}</tetris-task>`;
}

function attributes(fields: Readonly<Record<string, unknown>>): string {
  return Object.entries(fields)
    .map(([field, value]) =>
      value ? ` ${attributeOf(field)}="${pastedValue([value].flat().join(' '))}"` : '',
    )
    .join('');
}
