import type { PlayTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { chapter } from './chapter.js';

/** Leaving the field empty, with more pieces each time. */
export function perfectClears(t: Translator): PlayTask[] {
  return chapter('modern', [
    {
      label: t.msg('Perfect clear', { id: 'course.perfect.label', desc: 'Task title' }),
      text: t.msg(
        'A perfect clear leaves the field empty. No part of a piece may stick out of these two lines.',
        { id: 'course.perfect.text', desc: 'Task text' },
      ),
      board: `
        XXX....XXX
        XXX....XXX`,
      queue: 'LL',
      goalLines: 2,
      goalFeat: 'perfect-clear',
    },
    {
      label: t.msg('A jigsaw', { id: 'course.jigsaw.label', desc: 'Task title' }),
      text: t.msg('These three pieces fill the gap exactly. Plan all three before you drop the first.', {
        id: 'course.jigsaw.text',
        desc: 'Task text',
      }),
      board: `
        XXXXX...XX
        XXXXX...XX
        XXXXX...XX
        XXXXX...XX`,
      queue: 'JSL',
      goalLines: 4,
      goalFeat: 'perfect-clear',
    },
    {
      label: t.msg('From empty to empty', { id: 'course.from-nothing.label', desc: 'Task title' }),
      text: t.msg('Five pieces make exactly two lines. Keep them all low, and the field is empty again.', {
        id: 'course.from-nothing.text',
        desc: 'Task text',
      }),
      board: ``,
      queue: 'LIJOO',
      goalLines: 2,
      goalFeat: 'perfect-clear',
    },
  ]);
}
