import { html, type TemplateResult } from 'lit';
import { str } from '@tetris-elements/i18n';
import { isAnswered, type EditedTask } from '../../lessons/edited-task.js';
import { botForm } from './bot-form.js';
import { codeForm } from './code-form.js';
import { emmetForm } from './emmet-form.js';
import { headFields, typedField, type AnswerForm, type FormState } from './form.js';
import { playForm } from './play-form.js';

/** The form of each kind that pupils answer with a text. */
export const ANSWER_FORMS: ReadonlyMap<string, AnswerForm> = new Map([
  ['code', codeForm],
  ['bot', botForm],
  ['emmet', emmetForm],
]);

/** The fields of the selected task. */
export function taskForm(state: FormState<EditedTask>): TemplateResult {
  const { task, context } = state;
  if (!isAnswered(task)) return playForm({ ...state, task });
  const { msg } = context.t;
  const format = msg('Put code between `backticks`. A blank line begins a new paragraph.', {
    id: 'studio.form.format',
    desc: 'Below the text of a task; keep the two ` characters',
  });
  const unknown = msg(
    str`The studio does not know the kind “${task.kind}”. Its other fields stay as they are, and only a page that defines this kind can play it.`,
    { id: 'studio.form.unknown', desc: 'In place of a form' },
  );
  return html`<div class="stack">
    ${headFields(state)}
    <p class="caption">${format}</p>
    ${ANSWER_FORMS.get(task.kind)?.render({ ...state, task }) ?? html`<p class="muted">${unknown}</p>`}
    ${typedField(state, 'hint', task.hint)}
  </div>`;
}
