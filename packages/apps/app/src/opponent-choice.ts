import { html, nothing, type TemplateResult } from 'lit';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import { opponentName } from '@tetris-elements/tetris-ui/names';
import { hasScoreList } from '@tetris-elements/tetris-ui/scores';
import { changing, icon } from '@tetris-elements/ui/widgets';
import type { Screen } from './screen.js';

const NO_BREAK_SPACE = '\u00a0';
const WEAKER = 'M6 12h12';
const STRONGER = 'M6 12h12M12 6v12';

/** The level of the next match, and the highest that has been beaten on this computer. */
export function opponentChoice(screen: Screen): TemplateResult {
  const { app, state, t, send } = screen;
  const { msg } = t;
  const level = state.settings.opponent;
  const beaten = screen.bests.of(app, state.settings.rules, t).versus?.replaceAll(' ', NO_BREAK_SPACE);
  const record = beaten
    ? msg(str`Strongest beaten: ${beaten}`, {
        id: 'chooser.beaten',
        desc: 'The name of a level follows, such as Bot 3',
      })
    : msg('None beaten yet', {
        id: 'chooser.none-beaten',
        desc: 'No match against the computer has been won',
      });
  const step = (name: string, label: string, path: string, opponent: number): unknown => {
    const exists = opponent >= 1 && opponent <= TOP_OPPONENT;
    if (state.fixed.includes('opponent')) return nothing;
    const choose = ({ detail: isByPointer }: MouseEvent): void => {
      if (exists) send({ type: 'configure', settings: { opponent } });
      // After a click, Enter starts the match. Whoever came here by keyboard stays.
      if (isByPointer) screen.focusMainButton();
    };
    return html`<button
      part="button ${name}"
      aria-label=${label}
      title=${label}
      aria-disabled=${!exists}
      data-every-press
      @click=${choose}
    >
      ${icon(path)}
    </button>`;
  };
  return html`<div
    class="opponent-choice panel"
    part="opponent-choice"
    role="group"
    aria-label=${opponentName(null, t)}
  >
    ${step('weaker', msg('Weaker opponent', { id: 'chooser.weaker', desc: 'Button' }), WEAKER, level - 1)}
    <output>${changing(opponentName(level, t))}</output>
    ${step('stronger', msg('Stronger opponent', { id: 'chooser.stronger', desc: 'Button' }), STRONGER, level + 1)}
    ${hasScoreList(state) ? html`<p class="caption">${changing(record)}</p>` : nothing}
  </div>`;
}
