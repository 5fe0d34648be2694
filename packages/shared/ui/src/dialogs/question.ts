import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { closeThen } from './dialog.js';

export interface Question {
  readonly heading: string;
  /** What a yes will cost. */
  readonly text: string;
  readonly answer: (yes: boolean) => void;
}

/** Asks before something is lost. No is the safe answer, so it has the focus and Escape gives it. */
export function question(t: Translator, { heading, text, answer }: Question): TemplateResult {
  const reply = (yes: boolean) => closeThen(() => answer(yes));
  return html`<tetris-dialog
    question
    exportparts="dialog, dialog-heading"
    .t=${t}
    .heading=${heading}
    .description=${text}
    @dismiss=${reply(false)}
  >
    <p>${text}</p>
    <button slot="actions" part="button yes" @click=${reply(true)}>${answerName(true, t)}</button>
    <button slot="actions" class="primary" part="button no" autofocus @click=${reply(false)}>
      ${answerName(false, t)}
    </button>
  </tetris-dialog>`;
}

export function answerName(yes: boolean, { msg }: Translator): string {
  return yes
    ? msg('Yes', { id: 'question.yes', desc: 'Answer to a question' })
    : msg('No', { id: 'question.no', desc: 'Answer to a question' });
}

/** Home would drop a running round, so it asks first. */
export function leaveRoundQuestion(t: Translator, answer: Question['answer']): TemplateResult {
  return question(t, {
    heading: t.msg('End this round?', { id: 'home.heading', desc: 'Question before a round is dropped' }),
    text: t.msg('You go back to the start, and this round is not saved.', {
      id: 'home.text',
      desc: 'What going home costs',
    }),
    answer,
  });
}
