import { html, svg, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { WIDTH } from '@tetris-elements/engine';
import { lessonNames } from '@tetris-elements/lesson/authoring';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon } from '@tetris-elements/ui/widgets';
import { taskNumbers } from '../lessons/edited-lesson.js';
import { isAnswered, type EditedTask } from '../lessons/edited-task.js';
import { READY } from '../lessons/solution-report.js';
import { EditorElement } from './editor-element.js';
import { ANSWER_FORMS } from './forms/index.js';
import { EDITOR_ICONS } from './icons.js';
import { sharedStyles } from './shared.styles.js';
import { statusIcon, statusTexts, taskName } from './status-view.js';
import { taskListStyles } from './task-list.styles.js';

/** A type of our own, so that dragged text is not taken for a task. */
const DRAGGED_TASK = 'application/x-tetris-task';

/**
 * The tasks of the open lesson, to select one or to drag it to another place.
 *
 * @internal
 * @slot - What stands below the list.
 */
export class TaskList extends EditorElement {
  static override styles = [blockStyles, sharedStyles, taskListStyles];

  @query('ol') private readonly list!: HTMLElement;

  private selectionKey?: object;

  protected override render(): TemplateResult {
    const { lesson } = this.editor;
    const numbers = taskNumbers(lesson);
    return html`<nav
      class="box stack"
      data-theme=${this.context.theme}
      aria-label=${lessonNames(this.t).tasks}
    >
      <ol>
        ${lesson.tasks.map((task, index) => this.renderTask(task, index, numbers[index]!))}
      </ol>
      <slot></slot>
    </nav>`;
  }

  protected override updated(): void {
    const { selectionKey, selected, task } = this.editor;
    if (task && selectionKey !== this.selectionKey) this.scrollToTask(selected);
    this.selectionKey = selectionKey;
  }

  private renderTask(task: EditedTask, index: number, number: number | null): TemplateResult {
    const { editor, t } = this;
    const status = this.workspace.statusOf(task);
    const [title] = statusTexts(task, status.status === 'passed' ? READY : status, t);
    const kind = isAnswered(task) ? ` · ${ANSWER_FORMS.get(task.kind)?.texts(t).kind ?? task.kind}` : '';
    const allowDrop = (event: DragEvent): void => {
      if (event.dataTransfer!.types.includes(DRAGGED_TASK)) event.preventDefault();
    };
    const drop = ({ dataTransfer }: DragEvent): void => {
      const from = dataTransfer!.getData(DRAGGED_TASK);
      if (from) editor.move(Number(from), index);
    };
    return html`<li
      draggable="true"
      @dragstart=${({ dataTransfer }: DragEvent) => dataTransfer!.setData(DRAGGED_TASK, String(index))}
      @dragover=${allowDrop}
      @drop=${drop}
    >
      <button aria-current=${index === editor.selected} @click=${() => editor.select(index)}>
        <span class="number">${number ?? '–'}</span>
        ${guard([task], () => thumbnail(task))}
        <span class="texts">
          <b>${dynamicText(task.label.trim() || taskName(number, t))}</b>
          <span class="caption">${statusIcon(status)} ${dynamicText(title + kind)}</span>
        </span>
      </button>
    </li>`;
  }

  /** Scrolls only the list. `scrollIntoView` would also move the page while the teacher is clicking in it. */
  private scrollToTask(index: number): void {
    const { list } = this;
    const [frame, box] = [list.getBoundingClientRect(), list.children[index]!.getBoundingClientRect()];
    const beyond = (start: 'left' | 'top', end: 'right' | 'bottom'): number =>
      Math.min(0, box[start] - frame[start]) || Math.max(0, box[end] - frame[end]);
    list.scrollBy(beyond('left', 'right'), beyond('top', 'bottom'));
  }
}

function thumbnail(task: EditedTask): TemplateResult {
  if (isAnswered(task))
    return html`<span class="thumbnail"
      >${icon(ANSWER_FORMS.get(task.kind)?.iconPath ?? EDITOR_ICONS.list)}</span
    >`;
  const { kind, startBoard } = task;
  if (kind === 'tournament') return html`<span class="thumbnail">${icon(EDITOR_ICONS.tournament)}</span>`;
  const height = Math.max(WIDTH, startBoard.length);
  const top = height - startBoard.length;
  const squares = startBoard.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === '.' ? '' : `M${x} ${top + y}h1v1h-1z`)),
  );
  return html`<svg class="thumbnail" viewBox="0 0 ${WIDTH} ${height}" aria-hidden="true">
    ${svg`<path d=${squares.join('')} />`}
  </svg>`;
}

define('tetris-studio-task-list', TaskList);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-task-list': TaskList;
  }
}
