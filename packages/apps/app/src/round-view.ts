import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/controls';
import { RULE_SETS } from '@tetris-elements/engine';
import '@tetris-elements/opponent';
import '@tetris-elements/preview';
import { playerRestart } from '@tetris-elements/protocol';
import '@tetris-elements/score';
import '@tetris-elements/stats';
import { isClassic } from '@tetris-elements/tetris-ui';
import {
  CONTROLS_PARTS,
  OPPONENT_PARTS,
  PREVIEW_PARTS,
  SCORE_PARTS,
  STATS_PARTS,
} from '@tetris-elements/tetris-ui/card';
import { actionNames, pausedName, restartWarning } from '@tetris-elements/tetris-ui/names';
import { menu } from '@tetris-elements/ui/widgets';
import type { Screen } from './screen.js';
import { commonItems } from './start-area.js';

/** Beyond this scale the figures would push the buttons out of view. */
const LARGEST_SCALE_FOR_STATS = 125;

/** The way on from a pause. During play nothing lies over the field. */
export function pauseMenu(screen: Screen): unknown {
  const { state, t, send } = screen;
  if (state.status !== 'paused') return nothing;
  const names = actionNames(t);
  return html`<div class="overlay paused">
    <h2>${pausedName(t)}</h2>
    ${state.restartAsked ? html`<p class="warning" part="restart-warning">${restartWarning(t)}</p>` : nothing}
    ${menu([
      { name: 'resume', label: names.resume, choose: () => send({ type: 'resume' }) },
      {
        name: 'restart',
        label: names.restart,
        key: state.keyboard === 'off' ? undefined : screen.keysFor('restart')[0],
        choose: () => send(playerRestart(screen.state)),
      },
      ...(state.restartAsked ? [] : commonItems(screen)),
    ])}
  </div>`;
}

export function panels({ app, state }: Screen): TemplateResult {
  // A puzzle that has not begun has no pieces to show.
  const unplayed = state.status === 'ready' && !state.loaded;
  const showsStats =
    state.status !== 'ready' && !isClassic(state) && app.context.scale <= LARGEST_SCALE_FOR_STATS;
  return html`<div class="panels ${unplayed ? 'unplayed' : ''}">
    ${preview('next')} ${RULE_SETS[state.rules].hold ? preview('hold') : nothing}
    ${state.opponent && state.status !== 'ready' ? opponent() : nothing}
    <tetris-score class="score" part="score" exportparts=${SCORE_PARTS}></tetris-score>
    ${showsStats ? html`<tetris-stats class="stats" view="compact" part="stats" exportparts=${STATS_PARTS}></tetris-stats>` : nothing}
  </div>`;
}

function opponent(): TemplateResult {
  return html`<tetris-opponent
    class="opponent"
    part="opponent"
    exportparts=${OPPONENT_PARTS}
  ></tetris-opponent>`;
}

function preview(view: 'next' | 'hold'): TemplateResult {
  return html`<tetris-preview
    class=${view}
    view=${view}
    part="preview"
    exportparts=${PREVIEW_PARTS}
  ></tetris-preview>`;
}

export function controls(): TemplateResult {
  return html`<tetris-controls view="pad" part="controls" exportparts=${CONTROLS_PARTS}></tetris-controls>`;
}
