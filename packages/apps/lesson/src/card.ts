import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import { MODE_NAMES, RULE_SETS } from '@tetris-elements/engine';
import { changing } from '@tetris-elements/ui/widgets';
import { brief } from './brief.js';
import { noTasksNotice, warnings } from './notices.js';
import { overview } from './overview.js';
import { result } from './result-view.js';
import { round, toolbar } from './round-view.js';
import type { Screen } from './screen.js';

/** All that lies on the page. The dialogs lie over it. */
export function card(screen: Screen): TemplateResult {
  const { state, progress, room, t } = screen;
  const hasTask = !!progress.task;
  const over = hasTask && state.status === 'over';
  const looks = {
    vacant: !hasTask,
    playing: state.status === 'playing',
    resting: state.status !== 'playing',
    holding: RULE_SETS[state.rules].hold,
    puzzle: screen.isPuzzle,
    ...Object.fromEntries(MODE_NAMES.map((mode) => [mode, mode === state.mode])),
  };
  const title =
    room.lesson.label || t.msg('Lesson', { id: 'lesson.title', desc: 'Stands in for a lesson’s title' });
  return html`<div class="card ${classMap(looks)}" part="card">
    <div class="table" .inert=${live(over)}>
      <div class="header" part="header">
        <span class="title" part="title"><span>${changing(title)}</span></span>
        <div class="tools" part="toolbar">${hasTask ? toolbar(screen) : nothing}</div>
      </div>
      ${hasTask ? html`${brief(screen)} ${round(screen)} ${overview(screen)}` : noTasksNotice(screen)}
      ${warnings(screen)}
    </div>
    <div class="result-layer" ?hidden=${!over}>${over ? result(screen) : nothing}</div>
  </div>`;
}
