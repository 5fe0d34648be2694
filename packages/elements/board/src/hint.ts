import { html, nothing } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import type { GameState } from '@tetris-elements/protocol';
import { blocksAt } from '@tetris-elements/tetris-ui/blocks';
import { actionIcon, hintText } from '@tetris-elements/tetris-ui/names';
import { dynamicText } from '@tetris-elements/ui/widgets';

/** The placement that a hint suggests, and its text. */
export function hintLayer(state: GameState, t: Translator): unknown {
  const { hint, outlook } = state;
  const text = hintText(state, t);
  const button = outlook === 'lost' ? 'undo' : hint?.hold && 'hold';
  return [
    hint
      ? html`<div class="blocks layer target" part="target">${blocksAt(hint.type, hint.cells)}</div>`
      : nothing,
    text
      ? html`<p class="advice ${outlook ?? ''}" part="advice" dir=${t.dir}>
          ${dynamicText(text)} ${button ? actionIcon(button) : nothing}
        </p>`
      : nothing,
  ];
}
