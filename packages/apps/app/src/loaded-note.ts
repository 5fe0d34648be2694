import { html, type TemplateResult } from 'lit';
import { goalWords, opponentName, roundNames } from '@tetris-elements/tetris-ui/names';
import type { Screen } from './screen.js';

/** A loaded round brings its own rules and mode, so in place of that choice it says how to go on (LF230). */
export function loadedNote(screen: Screen): TemplateResult {
  const { state, t } = screen;
  const names = roundNames(t);
  const level = state.opponent?.level;
  return html`<div class="chooser panel loaded" part="chooser">
    <b
      >${t.msg('Your game is loaded. Press Start to go on.', { id: 'app.loaded', desc: 'Under a loaded round' })}</b
    >
    <p class="caption">
      ${[names[state.rules], names[state.mode], level && opponentName(level, t), goalWords(state, t)].filter(Boolean).join(' · ')}
    </p>
  </div>`;
}
