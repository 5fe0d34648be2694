import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { dynamicText, icon } from '@tetris-elements/ui/widgets';
import { emmetNames } from './messages.js';
import { LIVES, type Round } from './round.js';

const HEART_ICON = 'M12 20S3 14.5 3 8.8A4.8 4.8 0 0 1 12 6.5a4.8 4.8 0 0 1 9 2.3C21 14.5 12 20 12 20z';

/** The score, the progress and the lives. */
export function statusBar(t: Translator, { score, lives, solved, tasks }: Round): TemplateResult {
  const hearts = [...Array(LIVES)].map((_, index) => index < lives);
  return html`<div class="status-bar" part="standing">
    <p part="score">
      <span class="caption">${emmetNames(t).score}</span>
      <b class="points">${dynamicText(t.number(score))}</b>
    </p>
    <span class="progress-bar" .style=${`--_done:${(100 * solved) / tasks.length}%`}></span>
    <p class="lives" part="lives" role="img" aria-label="${emmetNames(t).lives}: ${t.number(lives)}">
      ${hearts.map((left) => html`<span class=${left ? 'heart' : 'heart lost'}>${icon(HEART_ICON)}</span>`)}
    </p>
  </div>`;
}
