// What the layout itself shows on the field before and after a round.
import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import type { GameState, Outcome } from '@tetris-elements/protocol';
import { resultSummaryOf } from '@tetris-elements/tetris-ui/names';
import { dynamicText, icon, ICONS, outcomeHeading } from '@tetris-elements/ui/widgets';

/** Start is the card's last button, and a page's heading may push it out of the window. This one stays in view. */
export function playButton({ msg }: Translator, play: () => void): TemplateResult {
  const label = msg('Play', { id: 'controls.play', desc: 'Large button on the field that starts a round' });
  return html`<div class="overlay play-overlay">
    <button class="primary" part="button play" aria-label=${label} title=${label} @click=${play}>
      ${icon(ICONS.play)}
    </button>
  </div>`;
}

/** For a layout without `<tetris-result>`. It has no button, which a late tap on the field would hit. */
export function outcomeNote(state: GameState, outcome: Outcome, t: Translator): TemplateResult {
  const { reason, figures } = resultSummaryOf(state, outcome, t);
  const [caption, value] = figures[0]!;
  return html`<div class="overlay">
    <div class="outcome" part="outcome">
      <h2>${dynamicText(outcomeHeading(outcome.won, t))}</h2>
      <p>${dynamicText(reason)}</p>
      <p class="panel"><span class="caption">${dynamicText(caption)}</span> <b>${dynamicText(value)}</b></p>
    </div>
  </div>`;
}
