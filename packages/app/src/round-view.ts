import { html, nothing, type TemplateResult } from 'lit';
// With their views, which then arrive together with this module.
import '@tetris-elements/board/in-play';
import '@tetris-elements/controls';
import '@tetris-elements/controls/buttons';
import { actionNames } from '@tetris-elements/part/action-names';
import '@tetris-elements/preview';
import '@tetris-elements/preview/panels';
import { isRunning } from '@tetris-elements/protocol';
import '@tetris-elements/score';
import '@tetris-elements/score/figures';
import { menu } from '@tetris-elements/ui/card';
import { iconButton } from '@tetris-elements/ui/icons';
import { ROUND_ICONS } from '@tetris-elements/ui/round-icons';
import { menuNames } from '@tetris-elements/ui/menu-names';
import { resultStyles } from '@tetris-elements/ui/result';
import { rulesStyles } from '@tetris-elements/ui/rules.styles';
import { BLOCK_PARTS, prefixed } from './exported-parts.js';
import { hint } from './hint.js';
import './round-view.de.js';
import { roundStyles } from './round-view.styles.js';
import type { Screen } from './screen.js';
import { commonItems } from './start-area.js';

export { dialogFor } from './dialogs.js';
export { launcher } from './launcher.js';
export { loadedNote } from './loaded-note.js';
export { taskOf } from './task.js';

export const styles = [roundStyles, resultStyles, rulesStyles];

export function pauseButton({ state, t, send }: Screen): unknown {
  if (!isRunning(state)) return nothing;
  const [type, path] =
    state.status === 'playing'
      ? (['pause', ROUND_ICONS.pause] as const)
      : (['resume', ROUND_ICONS.play] as const);
  return iconButton('pause', actionNames(t)[type], path, () => send({ type }));
}

export function homeButton({ state, t, send, open }: Screen): unknown {
  if (!isRunning(state) && !state.loaded) return nothing;
  const goHome = (): void => (state.loaded ? send({ type: 'abort' }) : open('home'));
  return iconButton('home', menuNames(t).home, ROUND_ICONS.home, goHome);
}

/** What lies over the field during a round: the way on from a pause, or a beginner's hint. */
export function overlay(screen: Screen): unknown {
  const { state, t, send } = screen;
  if (state.status === 'playing' && screen.hintedPieces) return hint(screen);
  if (state.status !== 'paused') return nothing;
  return html`<div class="overlay paused">
    <h2>${t.msg('Paused', { id: 'app.paused', desc: 'Heading on the paused field' })}</h2>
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
