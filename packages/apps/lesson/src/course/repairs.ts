import type { PlayTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { chapter } from './chapter.js';

/** Reaching a gap that is covered: from the side, or by clearing what lies above. */
export function repairs(t: Translator): PlayTask[] {
  return chapter('modern', [
    {
      label: t.msg('Under the roof', { id: 'course.tuck.label', desc: 'Task title' }),
      text: t.msg('Use “Move down” until the I lands. It can still slide: move it left, under the roof.', {
        id: 'course.tuck.text',
        desc: 'Task text',
      }),
      board: `
        XXX.......
        X......XXX`,
      queue: 'IO',
      goalLines: 1,
    },
    {
      label: t.msg('One arm is enough', { id: 'course.tuck-arm.label', desc: 'Task title' }),
      text: t.msg(
        'Land the T with “Move down” and slide its right arm under the roof. The Z fills the rest.',
        { id: 'course.tuck-arm.text', desc: 'Task text' },
      ),
      board: `
        XXXX...XXX
        XXXX....XX`,
      queue: 'TZ',
      goalLines: 2,
    },
    {
      label: t.msg('Dig it out', { id: 'course.dig.label', desc: 'Task title' }),
      text: t.msg('A hole is buried in column 2. Clear the line above it, and you can reach it.', {
        id: 'course.dig.text',
        desc: 'Task text',
      }),
      board: `
        XXXXXX....
        X.XXXXXXXX`,
      queue: 'IT',
      goalLines: 2,
    },
    {
      label: t.msg('Do not bury it again', { id: 'course.dig-cleanly.label', desc: 'Task title' }),
      text: t.msg('The next hole is in column 6. Fill the top line, and leave nothing above that hole.', {
        id: 'course.dig-cleanly.text',
        desc: 'Task text',
      }),
      board: `
        XXXX.XXXXX
        XXXXX.XXXX`,
      queue: 'LL',
      goalLines: 2,
    },
  ]);
}
