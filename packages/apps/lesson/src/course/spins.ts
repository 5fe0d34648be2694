import type { PlayTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { chapter } from './chapter.js';

/** Turning a piece that has landed: kicks first, then T-spins. */
export function spins(t: Translator): PlayTask[] {
  return chapter('modern', [
    {
      label: t.msg('A kick', { id: 'course.kick.label', desc: 'Task title' }),
      text: t.msg(
        'A piece with no room to turn hops aside: a kick. “Turn right”, “Move down” until the J lands, then “Turn left”.',
        { id: 'course.kick.text', desc: 'Task text' },
      ),
      board: `
        XXXX.XXXXX
        XXXX...XXX`,
      queue: 'J',
      goalLines: 2,
    },
    {
      label: t.msg('Screw it in', { id: 'course.twist.label', desc: 'Task title' }),
      text: t.msg(
        'Use “Turn right” and land the S in columns 4 and 5. Turn the same way again, and it slips in.',
        { id: 'course.twist.text', desc: 'Task text' },
      ),
      board: `
        XXXX..XXXX
        XXX..XXXXX`,
      queue: 'S',
      goalLines: 2,
    },
    {
      label: t.msg('Your first T-spin', { id: 'course.t-spin.label', desc: 'Task title' }),
      text: t.msg(
        'A T-spin turns a T into a tight gap. “Turn right”, “Move down” until it lands, then “Turn right” again.',
        { id: 'course.t-spin.text', desc: 'Task text' },
      ),
      board: `
        XXXX......
        XXX...XXXX
        .XXX.XXXXX`,
      queue: 'T',
      goalFeat: 't-spin',
    },
    {
      label: t.msg('T-spin double', { id: 'course.t-spin-double.label', desc: 'Task title' }),
      text: t.msg(
        'This roof is on the right. Land the T in column 7, pointing left, then turn it to point down.',
        { id: 'course.t-spin-double.text', desc: 'Task text' },
      ),
      board: `
        .......XXX
        XXXXX...XX
        XXXXXX.XXX`,
      queue: 'T',
      goalLines: 2,
      goalFeat: 't-spin',
    },
    {
      label: t.msg('Build the roof', { id: 'course.roof.label', desc: 'Task title' }),
      text: t.msg('A T-spin needs a roof. Let the O stick out over one end of the gap.', {
        id: 'course.roof.text',
        desc: 'Task text',
      }),
      board: `
        XXX...XXXX
        XXXX.XXXXX`,
      queue: 'OT',
      goalLines: 2,
      goalFeat: 't-spin',
    },
    {
      label: t.msg('T-spin triple', { id: 'course.t-spin-triple.label', desc: 'Task title' }),
      text: t.msg(
        'Land the T flat beside the roof and slide it left as far as it goes. “Turn right” kicks it deep down.',
        { id: 'course.t-spin-triple.text', desc: 'Task text' },
      ),
      board: `
        XXXXX.....
        XXXX......
        XXXX.XXXXX
        XXXX..XXXX
        XXXX.XXXXX`,
      queue: 'T',
      goalLines: 3,
      goalFeat: 't-spin',
    },
  ]);
}
