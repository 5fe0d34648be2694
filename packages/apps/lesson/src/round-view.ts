import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '@tetris-elements/board';
import '@tetris-elements/controls';
import { RULE_SETS } from '@tetris-elements/engine';
import '@tetris-elements/preview';
import { isRunning, playerRestart } from '@tetris-elements/protocol';
import '@tetris-elements/score';
import '@tetris-elements/sound';
import { BOARD_PARTS, CONTROLS_PARTS, PREVIEW_PARTS, SCORE_PARTS } from '@tetris-elements/tetris-ui/card';
import { actionNames, pausedName, restartWarning } from '@tetris-elements/tetris-ui/names';
import { changing, icon, iconButton, ICONS, menu, menuNames } from '@tetris-elements/ui/widgets';
import { progressBar } from './overview.js';
import { PlatformStore } from './platform/platform-store.js';
import type { Screen } from './screen.js';
import { lessonNames, solvedWords } from './words.js';

const LIST_ICON = 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5';
const SLIDERS_ICON = 'M4 7h9M18 7h2M4 17h2M11 17h9M15.5 4.5v5M8.5 14.5v5';
const RETRY_ICON = 'M4 11a8 8 0 0 1 15-3M20 4v4h-4M20 13a8 8 0 0 1-15 3M4 20v-4h4';

/** The buttons beside the title. */
export function toolbar(screen: Screen): TemplateResult {
  const { state, progress, t, open } = screen;
  const tally = `${t.number(progress.solved)}/${t.number(progress.tasks.length)}`;
  const settingsButton = iconButton('settings', menuNames(t).settings, SLIDERS_ICON, () => open('settings'));
  return html`<button
      class="quiet tally"
      part="button tasks"
      aria-label="${lessonNames(t).tasks} ${tally}"
      title=${solvedWords(progress, t)}
      @click=${() => open('tasks')}
    >
      ${icon(LIST_ICON)}
      <span>${changing(tally)} ${progressBar(screen)}</span>
    </button>
    ${fullScreenButton(screen)}
    <tetris-sound exportparts="button,mute"></tetris-sound>
    ${isRunning(state) ? pauseButton(screen) : settingsButton}`;
}

/** A platform gives the lesson a small frame. On any other page the author decides how much room it has. */
function fullScreenButton({ progress, fullScreen, t }: Screen): unknown {
  return progress.store instanceof PlatformStore && fullScreen.isPossible ? fullScreen.button(t) : nothing;
}

function pauseButton({ state, t, send }: Screen): TemplateResult {
  const type = state.status === 'playing' ? 'pause' : 'resume';
  return iconButton('pause', actionNames(t)[type], type === 'pause' ? ICONS.pause : ICONS.play, () =>
    send({ type }),
  );
}

/** The field, the panels beside it, and the buttons. */
export function round(screen: Screen): TemplateResult {
  const { state } = screen;
  const preview = (view: 'next' | 'hold'): TemplateResult =>
    html`<tetris-preview
      class=${view}
      view=${view}
      part="preview"
      exportparts=${PREVIEW_PARTS}
    ></tetris-preview>`;
  return html`<div class="stage">
      ${isRunning(state) ? pauseMenu(screen) : startMenu(screen)}
      <tetris-board part="board" exportparts=${BOARD_PARTS}></tetris-board>
    </div>
    <div class="panels">
      ${preview('next')} ${RULE_SETS[state.rules].hold ? preview('hold') : nothing}
      <tetris-score class="score" part="score" exportparts=${SCORE_PARTS}></tetris-score>
    </div>
    <button
      class="retry"
      part="button retry"
      ?disabled=${state.status !== 'playing'}
      @click=${() => screen.send(playerRestart(screen.state))}
    >
      ${icon(RETRY_ICON)} ${lessonNames(screen.t).retry}
    </button>
    <tetris-controls view="pad" part="controls" exportparts=${CONTROLS_PARTS}></tetris-controls>`;
}

function startMenu(screen: Screen): unknown {
  const { state, progress, t } = screen;
  if (state.status === 'over') return nothing;
  const names = lessonNames(t);
  const showSolution = (): void => screen.open('solution');
  const solution = html`<button part="button solution" @click=${showSolution}>${names.solution}</button>`;
  const next = html`<button part="button next" @click=${screen.goOn}>${names.next}</button>`;
  const content = html`<div class="overlay high">
    <div class="menu" part="menu">
      <button class="primary" part="button start" aria-describedby="brief" @click=${screen.start}>
        ${actionNames(t).start}
      </button>
      ${screen.offersSolution ? solution : nothing} ${progress.next === null ? nothing : next}
    </div>
  </div>`;
  // Each task has a Start of its own, so that a screen reader reads the new text as the focus arrives.
  return keyed(progress.key, content);
}

function pauseMenu(screen: Screen): unknown {
  const { state, t, send, open } = screen;
  if (state.status !== 'paused') return nothing;
  const names = lessonNames(t);
  const items = [
    { name: 'resume', label: actionNames(t).resume, choose: () => send({ type: 'resume' }) },
    { name: 'retry', label: names.retry, choose: () => send(playerRestart(screen.state)) },
  ];
  if (screen.offersSolution)
    items.push({ name: 'solution', label: names.solution, choose: () => open('solution') });
  if (!state.restartAsked)
    items.push({ name: 'settings', label: menuNames(t).settings, choose: () => open('settings') });
  const warning = html`<p class="warning" part="restart-warning">${restartWarning(t)}</p>`;
  return html`<div class="overlay paused">
    <h2>${pausedName(t)}</h2>
    ${state.restartAsked ? warning : nothing} ${menu(items)}
  </div>`;
}
