import { html, nothing, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { nextTask } from '@tetris-elements/engine/slices';
import type { LessonTask } from '@tetris-elements/formats';
import { consumeKey } from '@tetris-elements/ui/input';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { LESSON_ICONS } from '../icons.js';
import { bestResultText, lessonNames, solvedCountText, solvedText, taskNumberText } from '../messages.js';
import { ProgressElement } from '../progress-element.js';
import { workButtons } from '../pupil/work-buttons.js';
import { chaptersOf, COLUMN_LENGTH, type Chapter } from './chapters.js';
import { overviewStyles } from './overview.styles.js';
import { progressBar } from './progress-bar.js';

/** How many tasks a key moves the focus by. */
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/**
 * All tasks and how far the pupil is, beside the field or in a dialog. The list is one stop for Tab.
 *
 * @internal
 * @element tetris-lesson-overview
 * @attr {boolean} autofocus - The dialog around it calls `focus` as it opens, which is before the first render.
 */
class Overview extends ProgressElement {
  static override styles = [ProgressElement.styles, overviewStyles];

  @query('[aria-current]') private readonly currentRow!: HTMLElement | null;

  private shownKey?: string;

  override focus(): void {
    this.performUpdate();
    this.currentRow?.focus();
  }

  protected override render(): TemplateResult {
    const { progress, t } = this;
    const names = lessonNames(t);
    return html`<div class="overview ${this.slot ? 'tile' : ''}" part="overview">
      <p class="count">${dynamicText(solvedCountText(progress, t))}</p>
      ${progressBar(progress)}
      <div
        class="tasks"
        role="toolbar"
        aria-orientation="vertical"
        aria-label=${names.tasks}
        @keydown=${moveFocus}
      >
        <div class="columns">
          ${chaptersOf(progress.tasks).map((chapter, number) => this.chapter(chapter, number))}
        </div>
      </div>
      <div class="actions">
        <button part="button hand-in" @click=${this.opens('hand-in')}>
          ${icon(ICONS.export)} ${names.handIn}
        </button>
        ${workButtons(progress, t, this.opens)}
      </div>
    </div>`;
  }

  protected override updated(): void {
    // The list has its height only after the parts around it have rendered.
    if (this.progress.key !== this.shownKey) void nextTask().then(() => this.scrollToCurrentRow());
    this.shownKey = this.progress.key;
  }

  private chapter({ heading, indexes }: Chapter, number: number): unknown {
    const { progress, t } = this;
    const rows = indexes.map((index) => this.row(progress.tasks[index]!, index));
    if (!heading) return html`<div>${rows}</div>`;
    const solved = indexes.filter((index) => progress.recordAt(index).solved).length;
    // The first task keeps the heading from standing alone at the end of a column.
    return html`<div
      class=${indexes.length > COLUMN_LENGTH ? '' : 'whole'}
      role="group"
      aria-labelledby="chapter-${number}"
    >
      <div class="whole">
        <h3 id="chapter-${number}" part="chapter">
          <span>${dynamicText(heading)}</span>
          <span class="caption">${dynamicText(`${t.number(solved)}/${t.number(indexes.length)}`)}</span>
        </h3>
        ${rows[0]}
      </div>
      ${rows.slice(1)}
    </div>`;
  }

  private row(task: LessonTask, index: number): TemplateResult {
    const { progress, t } = this;
    const { solved, replay } = progress.recordAt(index);
    const isCurrent = index === progress.current;
    const best = bestResultText(task, replay, t);
    return html`<button
      class=${solved ? 'solved' : ''}
      part="task-button ${solved ? 'solved-task' : ''} ${isCurrent ? 'current-task' : ''}"
      tabindex=${isCurrent ? 0 : -1}
      aria-current=${isCurrent ? 'step' : nothing}
      @click=${() => this.selectTask(index)}
    >
      <span class="number">${t.number(index + 1)}</span>
      <span class="name">${dynamicText(task.label || taskNumberText(index, t))}</span>
      ${best ? html`<span class="caption">${dynamicText(best)}</span>` : nothing}
      ${solved ? html`${icon(LESSON_ICONS.solved)}<span class="visually-hidden">${solvedText(t)}</span>` : nothing}
    </button>`;
  }

  /** Scrolls only the list, whereas `scrollIntoView` would move the page too. */
  private scrollToCurrentRow(): void {
    const row = this.currentRow;
    if (!row) return;
    const list = row.closest('.tasks')!;
    const above = row.offsetTop - list.scrollTop;
    if (above < 0 || above + row.offsetHeight > list.clientHeight)
      list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }
}

define('tetris-lesson-overview', Overview);

function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  consumeKey(event);
  const rows = [...(event.currentTarget as Element).querySelectorAll('button')];
  const wanted = rows.indexOf(event.target as HTMLButtonElement) + step;
  rows[Math.max(0, Math.min(wanted, rows.length - 1))]!.focus();
}
