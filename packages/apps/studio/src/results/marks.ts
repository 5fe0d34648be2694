import { html, nothing, type TemplateResult } from 'lit';
import { isAnswerTask, isPlayTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { furtherText } from './answer-messages.js';
import type { Report } from './report.js';
import { markNames, type CellMark } from './messages.js';

/** Each differs in shape, so that colour is never needed. */
export const SYMBOLS: Readonly<Record<CellMark, string>> = {
  solved: '✓',
  helped: '(✓)',
  played: '○',
  unsolved: '✕',
  untried: '·',
  'no-replay': '?',
  further: '✓✕',
  'no-answer': '?',
  unchecked: '–',
  pending: '…',
  equal: '✓',
  mismatch: '!',
  copy: '=',
  absent: '/',
};

const ONLY_IF_PLAYED: readonly CellMark[] = ['helped', 'played', 'no-replay', 'copy'];
const ONLY_IF_ANSWERED: readonly CellMark[] = ['further', 'no-answer', 'unchecked', 'pending', 'equal'];

export function badge(mark: CellMark): TemplateResult {
  return html`<span class="mark ${mark}" aria-hidden="true">${SYMBOLS[mark]}</span>`;
}

/** A screen reader announces each cell's mark in words instead. */
export function legend({ lesson: { tasks }, rows }: Report, t: Translator): TemplateResult {
  const hidden = [
    ...(tasks.some(isPlayTask) ? [] : ONLY_IF_PLAYED),
    ...(tasks.some(isAnswerTask) ? [] : ONLY_IF_ANSWERED),
  ];
  const names = markNames(t);
  const marks = (Object.keys(names) as CellMark[]).filter((mark) => !hidden.includes(mark));
  const hasFurther = rows.some(({ results }) => results.some(({ mark }) => mark === 'further'));
  return html`<ul class="legend" aria-hidden="true">
      ${marks.map((mark) => html`<li>${badge(mark)} ${names[mark]}</li>`)}
    </ul>
    ${hasFurther ? html`<p class="caption"><b>${names.further}:</b> ${furtherText(t)}</p>` : nothing}`;
}
