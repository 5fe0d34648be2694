import type { PlayTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { chapter } from './chapter.js';

/** Hold, and the four lines that it helps to build. */
export function holding(t: Translator): PlayTask[] {
  return chapter('modern', [
    {
      label: t.msg('Put it aside', { id: 'course.hold.label', desc: 'Task title' }),
      text: t.msg('The O does not fit. “Hold” puts it aside and brings the next piece.', {
        id: 'course.hold.text',
        desc: 'Task text',
      }),
      board: `
        XXXXXXXX.X
        XXXXXXXX.X`,
      queue: 'OI',
      goalLines: 2,
      pieceLimit: 1,
    },
    {
      label: t.msg('Get it back', { id: 'course.hold-again.label', desc: 'Task title' }),
      text: t.msg('Hold the Z and place the J first. Then use “Hold” again to get the Z back.', {
        id: 'course.hold-again.text',
        desc: 'Task text',
      }),
      board: `
        XXXXXXX...
        XXXXXXX...`,
      queue: 'ZJI',
      goalLines: 2,
      pieceLimit: 2,
    },
    {
      label: t.msg('Four at once', { id: 'course.four.label', desc: 'Task title' }),
      text: t.msg('Only the I can clear four lines at once. Send it down the shaft at the right wall.', {
        id: 'course.four.text',
        desc: 'Task text',
      }),
      board: `
        XXXXXXXXX.
        XXXXXXXXX.
        XXXXXXXXX.
        XXXXXXXXX.`,
      queue: 'I',
      goalFeat: 'four',
    },
    {
      label: t.msg('Keep the shaft open', { id: 'course.shaft.label', desc: 'Task title' }),
      text: t.msg('Place the O so that column 1 stays free for the I.', {
        id: 'course.shaft.text',
        desc: 'Task text',
      }),
      board: `
        ...XXXXXXX
        ...XXXXXXX
        .XXXXXXXXX
        .XXXXXXXXX`,
      queue: 'OI',
      goalFeat: 'four',
    },
    {
      label: t.msg('Save the I', { id: 'course.save-the-i.label', desc: 'Task title' }),
      text: t.msg('The I comes too early. Hold it, and build a shaft with the other two pieces.', {
        id: 'course.save-the-i.text',
        desc: 'Task text',
      }),
      board: `
        XXXXXXX...
        XXXXXXX...
        XXXXXXX...
        XXXXXXX...`,
      queue: 'ILL',
      goalFeat: 'four',
    },
  ]);
}
