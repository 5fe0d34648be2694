import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '@tetris-elements/i18n';
import { titleOf } from '../handout/lesson-page.js';
import type { Report } from './report.js';
import { columnNames, pupilCount } from './words.js';

/** Chooses whose table is on show, where hand-ins of several lessons have arrived. */
export function lessonChoice(
  reports: readonly Report[],
  shown: Report,
  t: Translator,
  choose: (report: Report) => void,
): unknown {
  if (reports.length < 2) return nothing;
  const change = ({ target }: Event): void => choose(reports[(target as HTMLSelectElement).selectedIndex]!);
  const option = (report: Report): unknown =>
    html`<option .selected=${live(report === shown)}>
      ${titleOf(report.lesson)} (${pupilCount(report.rows.length, t)})
    </option>`;
  return html`<div class="actions choice">
    <label for="lesson">${columnNames(t).lesson}</label>
    <select id="lesson" @change=${change}>
      ${reports.map(option)}
    </select>
  </div>`;
}
