import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { HEIGHT } from '@tetris-elements/engine';
import type { PlayTask } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { lessonNames } from '@tetris-elements/lesson/authoring';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { withoutRandomPieces } from '../solver-result.js';
import { checkBoxStyles } from '../check-box.styles.js';
import { fieldStyles } from '../fields.styles.js';
import type { EditedPlayTask } from '../lessons/edited-play-task.js';
import { isAnswered, validate, type EditedTask } from '../lessons/edited-task.js';
import { runKeyOf } from '../lessons/solution-runner.js';
import type { TaskStatus } from '../lessons/task-status.js';
import './drawing-board.js';
import type { Drawing } from './drawing-board.js';
import { EditorElement } from './editor-element.js';
import { formStyles } from './forms/forms.styles.js';
import { taskForm } from './forms/index.js';
import { hasPosition } from './forms/play-form.js';
import { toolButton } from './icons.js';
import { queueStrip } from './pieces.js';
import { sharedStyles } from './shared.styles.js';
import { statusIcon, statusTexts, taskName } from './status-view.js';
import { taskPanelStyles } from './task-panel.styles.js';

/** Most puzzles are low, and a low field leaves the whole task in sight. */
const LOW_HEIGHT = 12;

function needsAllRows(task: EditedTask | undefined): boolean {
  return !!task && !isAnswered(task) && task.startBoard.length > LOW_HEIGHT;
}

/**
 * The selected task: its position, its status and its form.
 *
 * @internal
 * @fires show-fumen
 * @fires {CustomEvent<TaskRound>} show-solution
 * @fires show-preview
 */
export class TaskPanel extends EditorElement {
  static override styles = [
    blockStyles,
    fieldStyles,
    sharedStyles,
    taskPanelStyles,
    formStyles,
    checkBoxStyles,
  ];

  @query('h2') readonly heading!: HTMLElement;
  @query('#try') readonly previewButton!: HTMLElement;

  @state() private showsAllRows = false;

  private selectionKey?: object;

  protected override willUpdate(): void {
    const { task, selectionKey } = this.editor;
    // It stays on for this task, so that the field does not shrink under a stroke that erases the highest block.
    this.showsAllRows = needsAllRows(task) || (this.showsAllRows && selectionKey === this.selectionKey);
    this.selectionKey = selectionKey;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { workspace, editor, context, t } = this;
    const { task } = editor;
    if (!task) return nothing;
    const status = workspace.statusOf(task);
    const isDrawn = !isAnswered(task) && hasPosition(task);
    // Each task gets new fields, or the browser's undo would bring back another task's text.
    const form = keyed(
      editor.selectionKey,
      taskForm({ context, editor, task, status, run: () => workspace.run() }),
    );
    return html`<section
      class="box stack ${isDrawn ? 'with-position' : ''} ${isAnswered(task) ? 'answered' : ''}"
      data-theme=${this.context.theme}
      aria-labelledby="task"
    >
      <div class="bar">
        <h2 id="task" tabindex="-1">${dynamicText(taskName(editor.taskNumber, t))}</h2>
        ${this.renderTools()}
      </div>
      ${isDrawn ? this.renderPosition(task) : nothing} ${this.renderStatus(task, status)} ${form}
    </section>`;
  }

  private renderTools(): TemplateResult {
    const { editor } = this;
    const { msg } = this.t;
    const { selected, lesson, isFull } = editor;
    const isLast = selected === lesson.tasks.length - 1;
    const up = msg('Move up', { id: 'studio.task.up', desc: 'Makes a task come earlier' });
    const down = msg('Move down', { id: 'studio.task.down', desc: 'Makes a task come later' });
    const duplicate = msg('Duplicate', { id: 'studio.task.duplicate', desc: 'Adds a copy of a task' });
    const deleteName = msg('Delete task', { id: 'studio.task.delete', desc: 'Button' });
    return html`<div class="tools">
      <div class="tools" data-every-press>
        ${toolButton('up', up, selected > 0, () => editor.move(selected, selected - 1))}
        ${toolButton('down', down, !isLast, () => editor.move(selected, selected + 1))}
      </div>
      ${toolButton('duplicate', duplicate, !isFull, () => editor.duplicate())}
      ${toolButton('delete', deleteName, true, () => this.deleteTask())}
    </div>`;
  }

  private renderPosition(task: EditedPlayTask): TemplateResult {
    const { editor, context } = this;
    const { msg } = this.t;
    const draw = ({ detail }: CustomEvent<Drawing>): void =>
      editor.edit({ startBoard: detail.rows }, detail.gesture);
    const help = msg('Click or drag to fill cells, and again to empty them.', {
      id: 'studio.board.help',
      desc: 'Below the field to draw on',
    });
    return html`<div class="position">
      ${queueStrip(task)}
      <tetris-studio-board
        .context=${context}
        .rows=${task.startBoard}
        .rules=${task.rules}
        .height=${this.showsAllRows ? HEIGHT : LOW_HEIGHT}
        @draw=${draw}
      ></tetris-studio-board>
      <p class="caption">${help}</p>
      <div class="actions">
        <button @click=${() => task.startBoard.length && editor.edit({ startBoard: [] })}>
          ${msg('Clear', { id: 'studio.board.clear', desc: 'Empties the field to draw on' })}
        </button>
        <button
          aria-pressed=${this.showsAllRows}
          ?disabled=${needsAllRows(task)}
          @click=${() => (this.showsAllRows = !this.showsAllRows)}
        >
          ${msg(str`${HEIGHT} rows`, { id: 'studio.board.all', desc: 'Shows the whole field to draw on' })}
        </button>
        <button @click=${() => this.emit('show-fumen')}>Fumen</button>
      </div>
    </div>`;
  }

  /** A screen reader announces each answer, but not the wait for it. */
  private renderStatus(task: EditedTask, status: TaskStatus): TemplateResult {
    const { t } = this;
    const [title, detail] = statusTexts(task, status, t);
    const texts = html`<b>${dynamicText(title)}</b> <span class="caption">${dynamicText(detail)}</span>`;
    const isWaiting = status.status === 'checking';
    return html`<div class="status panel">
      ${statusIcon(status)}
      <div class="texts">
        <p role="status">${isWaiting ? nothing : texts}</p>
        ${isWaiting ? html`<p>${texts}</p>` : nothing}
      </div>
      <div class="actions">
        <button
          ?hidden=${isAnswered(task) || task.kind !== 'puzzle'}
          ?disabled=${status.status !== 'solved'}
          @click=${() => this.emit('show-solution', withoutRandomPieces(validate(task).valid as PlayTask))}
        >
          ${lessonNames(t).solution}
        </button>
        <button id="run" ?hidden=${!runKeyOf(task)} @click=${() => this.workspace.run()}>
          ${t.msg('Run', { id: 'studio.run', desc: 'Button that runs the teacher’s code' })}
        </button>
        <button
          id="try"
          class="primary"
          ?disabled=${!validate(task).valid}
          @click=${() => this.emit('show-preview')}
        >
          ${icon(ICONS.play)} ${t.msg('Try it', { id: 'studio.try', desc: 'Button that plays the task' })}
        </button>
      </div>
    </div>`;
  }

  private deleteTask(): void {
    const number = this.editor.taskNumber;
    this.editor.remove();
    this.workspace.showNotice((t) =>
      number
        ? t.msg(str`Task ${number} is deleted. Undo brings it back.`, {
            id: 'studio.task.deleted',
            desc: 'Undo is the button studio.undo',
          })
        : t.msg('The unfinished task is deleted. Undo brings it back.', {
            id: 'studio.task.deleted.unfinished',
            desc: 'Undo is the button studio.undo',
          }),
    );
  }
}

define('tetris-studio-task', TaskPanel);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-task': TaskPanel;
  }
}
