import type { PlayTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { chapter } from './chapter.js';

/** Several pieces that have to fit together. */
export function stacking(t: Translator): PlayTask[] {
  return chapter('bib', [
    {
      label: t.msg('Lay them flat', { id: 'course.flat.label', desc: 'Task title' }),
      text: t.msg('A flat piece fills more of a line. Lay both pieces side by side.', {
        id: 'course.flat.text',
        desc: 'Task text',
      }),
      board: `
        XXX.......`,
      queue: 'IL',
      goalLines: 1,
    },
    {
      label: t.msg('Leave no holes', { id: 'course.no-holes.label', desc: 'Task title' }),
      text: t.msg('Place the first J with no empty space under it. The second fits on top, upside down.', {
        id: 'course.no-holes.text',
        desc: 'Task text',
      }),
      board: `
        XXXXXX....
        XXXXXX....`,
      queue: 'JJ',
      goalLines: 2,
    },
    {
      label: t.msg('A step for the S', { id: 'course.step.label', desc: 'Task title' }),
      text: t.msg('On flat ground an S leaves a hole. Stand it upright on the step in columns 3 and 4.', {
        id: 'course.step.text',
        desc: 'Task text',
      }),
      board: `
        XX..XXXXXX
        XXX.XXXXXX`,
      queue: 'S',
      goalLines: 2,
    },
    {
      label: t.msg('Mirror twins', { id: 'course.mirror.label', desc: 'Task title' }),
      text: t.msg('Z is the mirror image of S. Each fits only one of the two steps.', {
        id: 'course.mirror.text',
        desc: 'Task text',
      }),
      board: `
        X..XXXX..X
        XX.XXXX.XX`,
      queue: 'ZS',
      goalLines: 2,
    },
    {
      label: t.msg('What comes next?', { id: 'course.preview.label', desc: 'Task title' }),
      text: t.msg('The L fits both gaps. Check the next piece, and leave it the gap that it needs.', {
        id: 'course.preview.text',
        desc: 'Task text',
      }),
      board: `
        ..XXXXX...`,
      queue: 'LO',
      goalLines: 1,
    },
    {
      label: t.msg('A new plan', { id: 'course.new-plan.label', desc: 'Task title' }),
      text: t.msg('The field is the same, but the next piece is not. Where does the L belong now?', {
        id: 'course.new-plan.text',
        desc: 'Task text',
      }),
      board: `
        ..XXXXX...`,
      queue: 'LT',
      goalLines: 1,
    },
  ]);
}
