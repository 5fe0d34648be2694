import { html, nothing, type TemplateResult } from 'lit';
import { isRunning } from '@tetris-elements/protocol';
import '@tetris-elements/saves';
import '@tetris-elements/sound';
import { isClassic } from '@tetris-elements/tetris-ui';
import { actionNames } from '@tetris-elements/tetris-ui/names';
import { iconButton, ICONS, menuNames } from '@tetris-elements/ui/widgets';
import type { Screen } from './screen.js';

/** The buttons beside the title. */
export function toolbar(screen: Screen): TemplateResult {
  return html`${fullScreenButton(screen)}
    <tetris-sound exportparts="button,mute"></tetris-sound> ${pauseButton(screen)}
    <tetris-saves view="button" exportparts="button,save,message"></tetris-saves>
    ${homeButton(screen)} ${quitButton(screen)}`;
}

function pauseButton({ state, t, send }: Screen): unknown {
  if (!isRunning(state)) return nothing;
  const [type, path] =
    state.status === 'playing' ? (['pause', ICONS.pause] as const) : (['resume', ICONS.play] as const);
  return iconButton('pause', actionNames(t)[type], path, () => send({ type }));
}

function homeButton({ state, t, send, open }: Screen): unknown {
  if (!isRunning(state) && !state.loaded) return nothing;
  const goHome = (): void => (state.loaded ? send({ type: 'abort' }) : open('home'));
  return iconButton('home', menuNames(t).home, ICONS.home, goHome);
}

/** It comes first, so that no other button moves as it comes and goes. */
function fullScreenButton({ app, state, t, fullScreen }: Screen): unknown {
  if (!app.standalone || !fullScreen.isPossible) return nothing;
  if (state.status === 'playing' && isClassic(state)) return nothing;
  return fullScreen.button(t);
}

function quitButton({ state, t, send, open }: Screen): TemplateResult {
  const quit = (): void => (isRunning(state) ? open('quit') : send({ type: 'exit' }));
  const name = t.msg('Quit', { id: 'app.quit', desc: 'Button that closes the game' });
  return html`<span class="apart">${iconButton('quit', name, ICONS.close, quit)}</span>`;
}
