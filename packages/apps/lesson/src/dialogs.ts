import { html, type TemplateResult } from 'lit';
import type { PlayTask } from '@tetris-elements/formats';
import '@tetris-elements/settings';
import { SETTINGS_PARTS } from '@tetris-elements/tetris-ui/card';
import { plainDialog, question } from '@tetris-elements/ui/dialogs';
import type { Presentation } from '@tetris-elements/ui/page';
import { menuNames } from '@tetris-elements/ui/widgets';
import './hand-in/go-on-form.js';
import './hand-in/hand-in-form.js';
import type { LessonController } from './lesson-controller.js';
import { lessonNames } from './messages.js';
import './overview/overview.js';
import { taskSolutionDialog } from './play/solution.js';
import type { DialogName } from './progress-element.js';
import './pupil/finish-form.js';
import { workNames } from './pupil/messages.js';
import './pupil/sign-in.js';

interface Options {
  readonly close: () => void;
  readonly startAfresh: () => void;
  readonly openFile: (file: File) => void;
  readonly file?: File | undefined;
}

/** The template of each dialog that the lesson's elements can ask for. */
export function lessonDialog(
  name: DialogName,
  context: Presentation,
  { progress, platform }: LessonController,
  { close, startAfresh, openFile, file }: Options,
): TemplateResult {
  const { t } = context;
  const [names, work] = [lessonNames(t), workNames(t)];
  const dialog = (heading: string, content: TemplateResult): TemplateResult =>
    plainDialog(t, { heading, close, content });
  if (progress.isLocked && (name === 'hand-in' || name === 'go-on'))
    return dialog(
      name === 'go-on' ? work.goOnFromFile : names.handIn,
      html`<tetris-lesson-sign-in
        autofocus
        .context=${context}
        .progress=${progress}
      ></tetris-lesson-sign-in>`,
    );
  switch (name) {
    case 'tasks':
      return dialog(
        names.tasks,
        html`<tetris-lesson-overview
          autofocus
          .context=${context}
          .progress=${progress}
        ></tetris-lesson-overview>`,
      );
    case 'hand-in':
      return dialog(
        names.handIn,
        html`<tetris-lesson-hand-in
          autofocus
          .context=${context}
          .progress=${progress}
          .pupil=${platform?.pupil ?? ''}
        ></tetris-lesson-hand-in>`,
      );
    case 'go-on':
      return dialog(
        work.goOnFromFile,
        html`<tetris-lesson-go-on
          autofocus
          .context=${context}
          .progress=${progress}
          .file=${file}
          .close=${close}
          .reopen=${openFile}
        ></tetris-lesson-go-on>`,
      );
    case 'finish':
      return dialog(
        work.finish,
        html`<tetris-lesson-finish
          autofocus
          .context=${context}
          .progress=${progress}
        ></tetris-lesson-finish>`,
      );
    case 'afresh':
      return question(t, {
        heading: progress.pupils
          ? t.msg('Delete your work?', {
              id: 'lesson.finish.question',
              desc: 'Question before answers are deleted',
            })
          : t.msg('Start afresh?', {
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
