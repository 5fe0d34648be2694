import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import type { Row } from './report.js';
import { markNames, type CellMark } from './messages.js';

/** Each differs in shape, so that colour is never needed. */
export const SYMBOLS: Readonly<Record<CellMark, string>> = {
  solved: '✓',
  helped: '(✓)',
  played: '○',
  unsolved: '✕',
  untried: '·',
  'no-replay': '?',
  mismatch: '!',
  copy: '=',
  absent: '/',
};

export function cellMarkOf({ results, copies }: Row, index: number): CellMark {
  return copies.has(index) ? 'copy' : results[index]!.mark;
}

export function badge(mark: CellMark): TemplateResult {
  return html`<span class="mark ${mark}" aria-hidden="true">${SYMBOLS[mark]}</span>`;
}

/** A screen reader announces each cell's mark in words instead. */
export function legend(t: Translator): TemplateResult {
  const entries = Object.entries(markNames(t)) as [CellMark, string][];
  return html`<ul class="legend" aria-hidden="true">
    ${entries.map(([mark, name]) => html`<li>${badge(mark)} ${name}</li>`)}
  </ul>`;
}
