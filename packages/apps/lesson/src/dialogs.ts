import { html, type TemplateResult } from 'lit';
import type { PlayTask } from '@tetris-elements/formats';
import '@tetris-elements/settings';
import { SETTINGS_PARTS } from '@tetris-elements/tetris-ui/card';
import { plainDialog, question } from '@tetris-elements/ui/dialogs';
import type { Presentation } from '@tetris-elements/ui/page';
import { menuNames } from '@tetris-elements/ui/widgets';
import './hand-in/hand-in-form.js';
import type { LessonController } from './lesson-controller.js';
import { lessonNames } from './messages.js';
import './overview/overview.js';
import { taskSolutionDialog } from './play/solution.js';
import type { DialogName } from './progress-element.js';

/** The template of each dialog that the lesson's elements can ask for. */
export function lessonDialog(
  name: DialogName,
  context: Presentation,
  { progress, platform }: LessonController,
  { close, startAfresh }: Record<'close' | 'startAfresh', () => void>,
): TemplateResult {
  const { t } = context;
  switch (name) {
    case 'tasks':
      return plainDialog(t, {
        heading: lessonNames(t).tasks,
        close,
        content: html`<tetris-lesson-overview
          autofocus
          .context=${context}
          .progress=${progress}
        ></tetris-lesson-overview>`,
      });
    case 'hand-in':
      return plainDialog(t, {
        heading: lessonNames(t).handIn,
        close,
        content: html`<tetris-lesson-hand-in
          autofocus
          .context=${context}
          .progress=${progress}
          .pupil=${platform?.pupil ?? ''}
        ></tetris-lesson-hand-in>`,
      });
    case 'afresh':
      return question(t, {
        heading: t.msg('Start afresh?', {
          id: 'lesson.afresh.heading',
          desc: 'Question before progress is forgotten',
        }),
        text: t.msg(
          'All progress in this lesson is deleted from this computer. Hand in first if you still need it.',
          { id: 'lesson.afresh.text', desc: 'What starting afresh costs' },
        ),
        answer: (yes) => (yes ? startAfresh() : close()),
      });
    case 'settings':
      return plainDialog(t, {
        kind: 'wide',
        heading: menuNames(t).settings,
        close,
        content: html`<tetris-settings exportparts=${SETTINGS_PARTS}></tetris-settings>`,
      });
    case 'solution':
      return taskSolutionDialog(context, progress.task as PlayTask, close, () =>
        progress.recordSolutionSeen(),
      );
  }
}
