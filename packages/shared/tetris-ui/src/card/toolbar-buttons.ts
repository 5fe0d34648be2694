import { html, type TemplateResult } from 'lit';
import type { Coordinator } from '@tetris-elements/protocol';
import { iconButton, ICONS } from '@tetris-elements/ui/widgets';
import { actionNames } from '../names/index.js';
import './full-screen-button.js';

/** Pause during play, and Resume in a pause. */
export function pauseButton(game: Coordinator): TemplateResult {
  const type = game.state.status === 'playing' ? 'pause' : 'resume';
  const path = type === 'pause' ? ICONS.pause : ICONS.play;
  return iconButton('pause', actionNames(game.context.t)[type], path, () => game.send({ type }));
}

/** The element stays while it is not offered, because the game may be in the full screen all the same. */
export function fullScreenButton(game: Coordinator, isOffered: boolean): TemplateResult {
  return html`<tetris-full-screen
    .game=${game}
    .context=${game.context}
    .isOffered=${isOffered}
  ></tetris-full-screen>`;
}
