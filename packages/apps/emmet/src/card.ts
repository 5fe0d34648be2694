import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { cardHeader } from '@tetris-elements/ui/widgets';
import { endingOf } from './ending.js';
import { playView, toolbar } from './play-view.js';
import { isOver, taskOf, type Round } from './round.js';
import type { Screen } from './screen.js';
import { startView } from './start-view.js';

/** All that lies on the page: the start area, or a round with its result. The dialogs lie over it. */
export function card(screen: Screen, round: Round | null): TemplateResult {
  const over = round !== null && isOver(round);
  const looks = { playing: round !== null, resting: round === null, 'with-keyboard': screen.screenKeyboard };
  return html`<div class="card ${classMap(looks)}" part="card">
    <div class="table" .inert=${over}>
      ${cardHeader('Emmet', round ? toolbar(screen) : nothing)}
      ${round ? [playView(screen, round), keyboardFor(screen, round)] : startView(screen)}
    </div>
    ${over ? resultLayer(screen, round) : nothing}
  </div>`;
}

function keyboardFor({ t, keyboard, screenKeyboard }: Screen, round: Round): unknown {
  return screenKeyboard ? keyboard.render(t, taskOf(round)) : nothing;
}

function resultLayer(screen: Screen, round: Round): TemplateResult {
  return html`<div class="result-layer">
    ${screen.resultFrame.render(screen.t, endingOf(screen, round))}
  </div>`;
}
