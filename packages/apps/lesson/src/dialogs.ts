import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '@tetris-elements/settings';
import { SETTINGS_PARTS } from '@tetris-elements/tetris-ui/card';
import { homeQuestion, plainDialog, question } from '@tetris-elements/ui/dialogs';
import { menuNames } from '@tetris-elements/ui/widgets';
import { handInDialog } from './hand-in-dialog.js';
import { overview } from './overview.js';
import type { DialogName, Screen } from './screen.js';
import { solutionDialog } from './solution-dialog.js';
import { lessonNames } from './words.js';

const DIALOGS: Record<DialogName, (screen: Screen) => TemplateResult> = {
  tasks: (screen) =>
    plainDialog(screen.t, {
      heading: lessonNames(screen.t).tasks,
      close: screen.close,
      content: overview(screen),
    }),
  settings: ({ t, close }) =>
    plainDialog(t, {
      kind: 'wide',
      heading: menuNames(t).settings,
      close,
      content: html`<tetris-settings exportparts=${SETTINGS_PARTS}></tetris-settings>`,
    }),
  solution: ({ t, solution, close }) => solutionDialog(t, solution, close),
  'hand-in': handInDialog,
  afresh: ({ t, startAfresh, close }) =>
    question(t, {
      heading: t.msg('Start afresh?', {
        id: 'lesson.afresh.heading',
        desc: 'Question before progress is forgotten',
      }),
      text: t.msg(
        'All progress in this lesson is deleted from this computer. Hand in first if you still need it.',
        {
          id: 'lesson.afresh.text',
          desc: 'What starting afresh costs',
        },
      ),
      answer: (yes) => (yes ? startAfresh() : close()),
    }),
  leave: ({ t, send, close, leavingFor }) =>
    homeQuestion(t, (yes) => (yes ? send({ type: 'task', index: leavingFor }) : close())),
};

/** The dialog that the pupil has opened. */
export function dialogFor(screen: Screen): unknown {
  // A page's listener may have undone the pause that was made for it.
  if (!screen.dialog || screen.state.status === 'playing') return nothing;
  return keyed(screen.dialog, DIALOGS[screen.dialog](screen));
}
