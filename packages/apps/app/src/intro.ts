import { html, nothing, type TemplateResult } from 'lit';
import { str } from '@tetris-elements/i18n';
import type { Action } from '@tetris-elements/protocol';
import type { Screen } from './screen.js';

/** All that a first-time player needs, for the first pieces of their first round. */
export function intro(screen: Screen): TemplateResult {
  const { state, t } = screen;
  const { msg } = t;
  const key = (action: Action): string => screen.keysFor(action)[0] ?? '–';
  const [left, right, turn, drop] = [key('left'), key('right'), key('rotate-right'), key('hard-drop')];
  const byKeys = msg(
    str`Move with ${left} and ${right}, turn with ${turn}, drop with ${drop}. Or use the buttons.`,
    {
      id: 'hint.keys',
      desc: 'Hint in the first round; the placeholders are keys',
    },
  );
  const byTouch = msg('Drag to move, tap to turn. Or use the buttons.', {
    id: 'hint.touch',
    desc: 'Hint in the first round, on a touch screen',
  });
  return html`<p class="intro" part="hint">
    <b>${msg('Fill whole rows!', { id: 'hint.goal', desc: 'Hint in the first round' })}</b>
    ${state.keyboard === 'off' ? nothing : html`<span class="by-keys">${byKeys}</span>`}
    <span class="by-touch">${byTouch}</span>
  </p>`;
}
