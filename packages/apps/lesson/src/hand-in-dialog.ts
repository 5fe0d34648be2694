import { html, nothing, type TemplateResult } from 'lit';
import { TEXT_LIMITS } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { isComposing } from '@tetris-elements/ui/input';
import { changing, icon, ICONS } from '@tetris-elements/ui/widgets';
import { downloadHandIn } from './hand-in/hand-in.js';
import type { Screen } from './screen.js';
import { lessonNames, solvedWords } from './words.js';
import { whoseWork } from './work-notice.js';

/** The field never offers an earlier name, so the next pupil at this computer does not hand in under it. */
export function handInDialog(screen: Screen): TemplateResult {
  const { t, progress, handedIn, game } = screen;
  const { msg } = t;
  const download = (): void => {
    const field = game.shadowRoot!.querySelector<HTMLInputElement>('#pupil')!;
    const pupil = field.value.trim().slice(0, TEXT_LIMITS.pupil);
    screen.handedIn = pupil ? { fileName: downloadHandIn(pupil, progress) } : 'nameless';
    if (!pupil) field.focus();
    game.requestUpdate();
  };
  // Not a form, which a sandboxed frame would not submit.
  const downloadOnEnter = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !event.repeat && !isComposing(event)) download();
  };
  const explanation = msg('You get a file with your name and your results. Give it to your teacher.', {
    id: 'lesson.hand-in.text',
    desc: 'Explains handing in',
  });
  const nameLabel = msg('Your name', {
    id: 'lesson.hand-in.name',
    desc: 'Label of the field for the pupil’s name',
  });
  const downloadLabel = msg('Download', {
    id: 'lesson.hand-in.download',
    desc: 'Button that makes the file',
  });
  const content = html`<div class="entry">
    <p><b>${solvedWords(progress, t)}</b></p>
    <p>${explanation}</p>
    ${progress.work?.pupil && !handedIn ? whoseWork(screen) : nothing}
    <label class="caption" for="pupil"> ${nameLabel} </label>
    <div class="naming">
      <input
        id="pupil"
        part="name-field"
        autofocus
        required
        autocomplete="off"
        spellcheck="false"
        maxlength=${TEXT_LIMITS.pupil}
        value=${(progress.store as { pupil?: string }).pupil ?? ''}
        @keydown=${downloadOnEnter}
      />
      <button class="primary" part="button download" @click=${download}>
        ${icon(ICONS.export)} ${downloadLabel}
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
