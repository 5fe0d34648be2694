import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/controls';
import '@tetris-elements/opponent';
import '@tetris-elements/preview';
import type { Coordinator } from '@tetris-elements/protocol';
import '@tetris-elements/score';
import '@tetris-elements/stats';
import { isClassic } from '@tetris-elements/tetris-ui';
import { CONTROLS_PARTS, PREVIEW_PARTS, SCORE_PARTS } from '@tetris-elements/tetris-ui/card';
import { OPPONENT_PARTS, STATS_PARTS } from './exported-parts.js';
import './intro.js';

/** Beyond this scale the stats would push the buttons out of view. */
const LARGEST_SCALE_FOR_STATS = 125;

/** What the app puts into its layout during a round, and under the round's result. */
export function roundScreen({ state, context }: Coordinator, showsIntro: boolean): TemplateResult {
  const showsStats = !isClassic(state) && context.scale <= LARGEST_SCALE_FOR_STATS;
  return html`${previews()} ${figures()}
    ${state.opponent ? html`<tetris-opponent part="opponent" exportparts=${OPPONENT_PARTS}></tetris-opponent>` : nothing}
    ${showsStats ? html`<tetris-stats view="compact" part="stats" exportparts=${STATS_PARTS}></tetris-stats>` : nothing}
    ${showsIntro ? html`<tetris-app-intro slot="note"></tetris-app-intro>` : nothing}
    <tetris-controls view="pad" part="controls" exportparts=${CONTROLS_PARTS}></tetris-controls>`;
}

export function previews(): TemplateResult {
  return html`<tetris-preview view="next" part="preview" exportparts=${PREVIEW_PARTS}></tetris-preview>
    <tetris-preview view="hold" part="preview" exportparts=${PREVIEW_PARTS}></tetris-preview>`;
}

export function figures(): TemplateResult {
  return html`<tetris-score part="score" exportparts=${SCORE_PARTS}></tetris-score>`;
}
