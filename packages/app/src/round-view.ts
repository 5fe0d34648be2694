import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/controls';
import '@tetris-elements/preview';
import '@tetris-elements/score';
import { actionNames, pausedName } from '@tetris-elements/tetris-ui/names';
import { menu } from '@tetris-elements/ui/widgets';
import { BLOCK_PARTS, prefixed } from './exported-parts.js';
import type { Screen } from './screen.js';
import { commonItems } from './start-area.js';

/** The way on from a pause. During play nothing lies over the field. */
export function pauseMenu(screen: Screen): unknown {
  const { state, t, send } = screen;
  if (state.status !== 'paused') return nothing;
  return html`<div class="overlay paused">
    <h2>${pausedName(t)}</h2>
    ${menu([{ name: 'resume', label: actionNames(t).resume, choose: () => send({ type: 'resume' }) }, ...commonItems(screen)])}
  </div>`;
}

export function panels({ state }: Screen): TemplateResult {
  // A puzzle that has not begun has no pieces to show.
  const unplayed = state.status === 'ready' && !state.loaded;
  return html`<div class="panels ${unplayed ? 'unplayed' : ''}">
    <tetris-preview
      part="preview"
      exportparts="${prefixed('preview', 'next,hold,caption')},${BLOCK_PARTS}"
    ></tetris-preview>
    <tetris-score part="score" exportparts=${prefixed('score', 'figure,time,caption,value')}></tetris-score>
  </div>`;
}

export function controls(): TemplateResult {
  return html`<tetris-controls
    view="pad"
    part="controls"
    exportparts=${prefixed('controls', 'button,key')}
  ></tetris-controls>`;
}
