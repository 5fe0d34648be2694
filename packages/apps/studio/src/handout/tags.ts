import { attributeOf } from '@tetris-elements/engine';
import {
  isAnswerTask,
  writeLesson,
  type AnswerTask,
  type Lesson,
  type PlayTask,
} from '@tetris-elements/formats';
import { pastedText, pastedValue } from './escaping.js';
import { scriptNameFor } from './page-script.js';

/**
 * The lesson as markup for a page of the teacher's own. It is one line within a block, since a CMS makes `<p>` and
 * `<br>` of line ends. The script names its encoding, or it would be read in that of the page.
 */
export function lessonTags(lesson: Lesson, lang: string): string {
  const { name, label, passMark = null, tasks } = writeLesson(lesson);
  return [
    '<div>',
    `<script src="${scriptNameFor(lesson)}" charset="utf-8"></script>`,
    `<tetris-lesson${attributes({ label, name, passMark, lang })}>`,
    ...lesson.tasks.map((task, index) => (isAnswerTask(task) ? answerTag(task) : playTag(tasks[index]!))),
    '</tetris-lesson>',
    '</div>',
  ].join('');
}

/** Its text is plain text with line breaks of its own, which a `<br>` would turn into markup. */
function answerTag({ kind, text, starter, fields, ...common }: AnswerTask): string {
  // The lesson drops a starter's first line if that is empty.
  const all = { kind, ...common, ...fields, starter: starter.replace(/^[ \t]*\n/, '\n$&') };
  return `<tetris-task${attributes(all)}>${pastedText(text)}</tetris-task>`;
}

function playTag({ text = '', startBoard, ...fields }: Partial<PlayTask>): string {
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
