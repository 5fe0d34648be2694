import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import type { Row } from './report.js';
import { markNames, type Sign } from './words.js';

/** Each differs in shape, so that colour is never needed. */
export const GLYPHS: Readonly<Record<Sign, string>> = {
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

export function signOf({ findings, copies }: Row, index: number): Sign {
  return copies.has(index) ? 'copy' : findings[index]!.mark;
}

export function badge(sign: Sign): TemplateResult {
  return html`<span class="sign ${sign}" aria-hidden="true">${GLYPHS[sign]}</span>`;
}

/** A screen reader hears each cell's mark in words instead. */
export function legend(t: Translator): TemplateResult {
  const entries = Object.entries(markNames(t)) as [Sign, string][];
  return html`<ul class="legend" aria-hidden="true">
    ${entries.map(([sign, name]) => html`<li>${badge(sign)} ${name}</li>`)}
  </ul>`;
}
