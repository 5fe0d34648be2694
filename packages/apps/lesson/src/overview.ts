import { html, nothing, type TemplateResult } from 'lit';
import { isPuzzle } from '@tetris-elements/formats';
import { takeKey } from '@tetris-elements/ui/input';
import { changing, icon, ICONS } from '@tetris-elements/ui/widgets';
import { bestWords, CHECK_ICON } from './brief.js';
import type { Screen } from './screen.js';
import { lessonNames, numberWords, solvedName, solvedWords } from './words.js';

/** How many tasks a key moves the focus by. */
const STRIDES: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** All tasks and how far the pupil is. However many they are, they make one stop for Tab. */
export function overview(screen: Screen): TemplateResult {
  const { progress, t, open } = screen;
  const names = lessonNames(t);
  return html`<div class="overview" part="overview">
    <p class="standing">${changing(solvedWords(progress, t))}</p>
    ${progressBar(screen)}
    <div
      class="tasks"
      role="toolbar"
      aria-orientation="vertical"
      aria-label=${names.tasks}
      @keydown=${moveFocus}
    >
      ${progress.tasks.map((_, index) => row(screen, index))}
    </div>
    <div class="closing">
      <button part="button hand-in" @click=${() => open('hand-in')}>
        ${icon(ICONS.export)} ${names.handIn}
      </button>
      <button class="quiet" part="button afresh" ?hidden=${!progress.canClear} @click=${() => open('afresh')}>
        ${names.afresh}
      </button>
    </div>
  </div>`;
}

export function progressBar({ progress }: Screen): TemplateResult {
  const share = (100 * progress.solved) / progress.tasks.length;
  return html`<span class="bar" part="progress" .style=${`--_share:${share}%`}></span>`;
}

/** Scrolls the lists alone, where `scrollIntoView` would move the page too. */
export function revealCurrentTask(root: ParentNode): void {
  for (const row of root.querySelectorAll<HTMLElement>('.tasks [aria-current]')) {
    const list = row.parentElement!;
    const above = row.offsetTop - list.scrollTop;
    if (above < 0 || above + row.offsetHeight > list.clientHeight)
      list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }
}

function row(screen: Screen, index: number): TemplateResult {
  const { progress, t } = screen;
  const task = progress.tasks[index]!;
  const { solved, replay } = progress.recordAt(index);
  const isCurrent = index === progress.current;
  const label = task.label || numberWords(index, t);
  const best = isPuzzle(task) ? null : bestWords(task, replay, t);
  const number = t.number(index + 1);
  return html`<button
    class=${solved ? 'solved' : ''}
    part="task-button ${solved ? 'solved-task' : ''} ${isCurrent ? 'current-task' : ''}"
    tabindex=${isCurrent ? 0 : -1}
    aria-current=${isCurrent ? 'step' : nothing}
    ?autofocus=${isCurrent && screen.dialog === 'tasks'}
    @click=${() => screen.choose(index)}
  >
    <span class="number">${number}</span> <span class="name">${changing(label)}</span>
    ${best ? html`<span class="caption">${changing(best)}</span>` : nothing}
    ${solved ? html`${icon(CHECK_ICON)}<span class="unseen">${solvedName(t)}</span>` : nothing}
  </button>`;
}

function moveFocus(event: KeyboardEvent): void {
  const stride = STRIDES[event.key];
  if (!stride) return;
  event.preventDefault();
  takeKey(event);
  const rows = [...(event.currentTarget as Element).querySelectorAll('button')];
  const wanted = rows.indexOf(event.target as HTMLButtonElement) + stride;
  rows[Math.max(0, Math.min(wanted, rows.length - 1))]!.focus();
}
