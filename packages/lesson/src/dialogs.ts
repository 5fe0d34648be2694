import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { TEXT_LIMITS } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import '@tetris-elements/settings';
import { SETTINGS_PARTS } from '@tetris-elements/tetris-ui/card';
import { homeQuestion, plainDialog, question } from '@tetris-elements/ui/dialogs';
import { isComposing } from '@tetris-elements/ui/input';
import { changing, icon, ICONS, menuNames } from '@tetris-elements/ui/widgets';
import { handIn } from './hand-in.js';
import { overview } from './overview.js';
import type { DialogName, Screen } from './screen.js';
import { solutionDialog } from './solution-dialog.js';
import { lessonNames, solvedWords } from './words.js';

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

/** The name is never remembered, so the next pupil at this computer cannot hand in under it. */
function handInDialog(screen: Screen): TemplateResult {
  const { t, progress, handedIn, game } = screen;
  const { msg } = t;
  const download = (): void => {
    const field = game.shadowRoot!.querySelector<HTMLInputElement>('#pupil')!;
    const pupil = field.value.trim().slice(0, TEXT_LIMITS.pupil);
    screen.handedIn = pupil ? { fileName: handIn(pupil, screen.room.lesson, progress) } : 'nameless';
    if (!pupil) field.focus();
    game.requestUpdate();
  };
  // Not a form, which a sandboxed frame would not submit.
  const downloadOnEnter = (event: KeyboardEvent): unknown =>
    event.key === 'Enter' && !event.repeat && !isComposing(event) && download();
  const content = html`<div class="entry">
    <p><b>${solvedWords(progress, t)}</b></p>
    <p>
      ${msg('You get a file with your name and your results. Give it to your teacher.', { id: 'lesson.hand-in.text', desc: 'Explains handing in' })}
    </p>
    <label class="caption" for="pupil">
      ${msg('Your name', { id: 'lesson.hand-in.name', desc: 'Label of the field for the pupil’s name' })}
    </label>
    <div class="naming">
      <input
        id="pupil"
        part="name-field"
        autofocus
        required
        autocomplete="off"
        spellcheck="false"
        maxlength=${TEXT_LIMITS.pupil}
        value=${progress.keeper.pupil ?? ''}
        @keydown=${downloadOnEnter}
      />
      <button class="primary" part="button download" @click=${download}>
        ${icon(ICONS.export)}
        ${msg('Download', { id: 'lesson.hand-in.download', desc: 'Button that makes the file' })}
      </button>
    </div>
    <p class=${handedIn === 'nameless' ? 'failure' : 'receipt'} role="status" part="message">
      ${changing(receipt(screen))}
    </p>
  </div>`;
  return plainDialog(t, { heading: lessonNames(t).handIn, close: screen.close, content });
}

function receipt({ handedIn, t: { msg } }: Screen): string {
  if (!handedIn) return '';
  return handedIn === 'nameless'
    ? msg('Enter your name first.', { id: 'lesson.hand-in.nameless', desc: 'The name field is empty' })
    : msg(str`Look for “${handedIn.fileName}” in your downloads.`, {
        id: 'lesson.hand-in.done',
        desc: 'After handing in',
      });
}
