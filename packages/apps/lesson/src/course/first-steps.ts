import type { PlayTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { chapter } from './chapter.js';

/** Dropping, moving and turning, one piece at a time. */
export function firstSteps(t: Translator): PlayTask[] {
  return chapter('bib', [
    {
      label: t.msg('Your first line', { id: 'course.first-line.label', desc: 'Task title' }),
      text: t.msg('A full line disappears. The I is right above the gap, so just use “Drop”.', {
        id: 'course.first-line.text',
        desc: 'Task text',
      }),
      board: `
        XXX....XXX`,
      queue: 'I',
      goalLines: 1,
    },
    {
      label: t.msg('To the left', { id: 'course.left.label', desc: 'Task title' }),
      text: t.msg('The gap is at the left wall. Use “Move left” until you are there, then “Drop”.', {
        id: 'course.left.text',
        desc: 'Task text',
      }),
      board: `
        ....XXXXXX`,
      queue: 'I',
      goalLines: 1,
    },
    {
      label: t.msg('To the right', { id: 'course.right.label', desc: 'Task title' }),
      text: t.msg('Columns count from the left. Use “Move right” to bring the T to columns 6 to 8.', {
        id: 'course.right.text',
        desc: 'Task text',
      }),
      board: `
        XXXXX...XX`,
      queue: 'T',
      goalLines: 1,
    },
    {
      label: t.msg('Stand it up', { id: 'course.turn.label', desc: 'Task title' }),
      text: t.msg('This gap is narrow. Use “Turn right” to stand the I upright.', {
        id: 'course.turn.text',
        desc: 'Task text',
      }),
      board: `
        XXXXX.XXXX`,
      queue: 'I',
      goalLines: 1,
    },
    {
      label: t.msg('Two at once', { id: 'course.two-lines.label', desc: 'Task title' }),
      text: t.msg('One piece can fill two lines. Find the gap for the O.', {
        id: 'course.two-lines.text',
        desc: 'Task text',
      }),
      board: `
        X..XXXXXXX
        X..XXXXXXX`,
      queue: 'O',
      goalLines: 2,
    },
    {
      label: t.msg('Upside down', { id: 'course.upside-down.label', desc: 'Task title' }),
      text: t.msg('Turn twice, and the T points down. Now it fits the gap.', {
        id: 'course.upside-down.text',
        desc: 'Task text',
      }),
      board: `
        XXXXXX...X
        XXXXXXX.XX`,
      queue: 'T',
      goalLines: 2,
    },
    {
      label: t.msg('The other way round', { id: 'course.three-lines.label', desc: 'Task title' }),
      text: t.msg('Use “Turn left” once. Then the L hangs by its hook and fills three lines.', {
        id: 'course.three-lines.text',
        desc: 'Task text',
      }),
      board: `
        X..XXXXXXX
        XX.XXXXXXX
        XX.XXXXXXX`,
      queue: 'L',
      goalLines: 3,
    },
  ]);
}
