import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { HEIGHT } from '@tetris-elements/engine';
import type { TaskRound } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { lessonNames, solutionDialog, solutionOf, type Solution } from '@tetris-elements/lesson/authoring';
import { changing, icon, ICONS } from '@tetris-elements/ui/widgets';
import { withoutRandomPieces } from '../answers.js';
import type { Desk } from './desk.js';
import { check, taskNumbers, type DraftTask } from './draft.js';
import './drawing-board.js';
import type { Drawing } from './drawing-board.js';
import { askFumen, FUMEN } from './fumen-dialog.js';
import { queueStrip } from './pieces.js';
import { hasPosition, taskForm } from './task-form.js';
import { taskName } from './task-name.js';
import { toolButton } from './tool-button.js';
import { verdictLine } from './verdict-view.js';

/** Most puzzles are low, and a low field leaves the whole task in sight. */
const LOW_HEIGHT = 12;

export function needsAllRows(task: DraftTask | undefined): boolean {
  return (task?.startBoard.length ?? 0) > LOW_HEIGHT;
}

/** The task at hand. Each task gets new fields, or the browser's undo would bring back another task's text. */
export function taskSheet(desk: Desk, task: DraftTask): TemplateResult {
  const { t, workbook, verdicts } = desk;
  const verdict = verdicts.on(task);
  return html`<section class="sheet box ${hasPosition(task) ? 'with-position' : ''}" aria-labelledby="task">
    <div class="bar">
      <h2 id="task" tabindex="-1">
        ${changing(taskName(taskNumbers(workbook.draft)[workbook.selected]!, t))}
      </h2>
      ${taskTools(desk)}
    </div>
    ${hasPosition(task) ? position(desk, task) : nothing}
    <div class="verdict panel">
      ${verdictLine(verdict, t)}
      <div class="actions">
        <button
          ?hidden=${task.kind !== 'puzzle'}
          ?disabled=${verdict.status !== 'solved'}
          @click=${() => showSolution(desk, task)}
        >
          ${lessonNames(t).solution}
        </button>
        <button
          id="try"
          class="primary"
          ?disabled=${verdict.status === 'flawed'}
          @click=${() => desk.tryOut()}
        >
          ${icon(ICONS.play)} ${t.msg('Try it', { id: 'studio.try', desc: 'Button that plays the task' })}
        </button>
      </div>
    </div>
    ${keyed(workbook.taskToken, taskForm(desk, task))}
  </section>`;
}

function taskTools(desk: Desk): TemplateResult {
  const { workbook } = desk;
  const { msg } = desk.t;
  const { selected, draft, isFull } = workbook;
  const isLast = selected === draft.tasks.length - 1;
  const remove = (): void => {
    const number = taskNumbers(draft)[selected];
    workbook.remove();
    desk.tell((t) =>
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
  };
  const up = msg('Move up', { id: 'studio.task.up', desc: 'Makes a task come earlier' });
  const down = msg('Move down', { id: 'studio.task.down', desc: 'Makes a task come later' });
  const duplicate = msg('Duplicate', { id: 'studio.task.duplicate', desc: 'Adds a copy of a task' });
  const deleteName = msg('Delete task', { id: 'studio.task.delete', desc: 'Button' });
  return html`<div class="tools">
    <div class="tools" data-every-press>
      ${toolButton('up', up, selected > 0, () => workbook.move(selected, selected - 1))}
      ${toolButton('down', down, !isLast, () => workbook.move(selected, selected + 1))}
    </div>
    ${toolButton('duplicate', duplicate, !isFull, () => workbook.duplicate())}
    ${toolButton('delete', deleteName, true, remove)}
  </div>`;
}

function position(desk: Desk, task: DraftTask): TemplateResult {
  const { t, workbook, context } = desk;
  const { msg } = t;
  const draw = ({ detail }: CustomEvent<Drawing>): void =>
    workbook.edit({ startBoard: detail.rows }, detail.gesture);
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
      .height=${desk.showsAllRows ? HEIGHT : LOW_HEIGHT}
      @draw=${draw}
    ></tetris-studio-board>
    <p class="caption">${help}</p>
    <div class="actions">
      <button @click=${() => task.startBoard.length && workbook.edit({ startBoard: [] })}>
        ${msg('Clear', { id: 'studio.board.clear', desc: 'Empties the field to draw on' })}
      </button>
      <button
        aria-pressed=${desk.showsAllRows}
        ?disabled=${needsAllRows(task)}
        @click=${() => (desk.showsAllRows = !desk.showsAllRows)}
      >
        ${msg(str`${HEIGHT} rows`, { id: 'studio.board.all', desc: 'Shows the whole field to draw on' })}
      </button>
      <button @click=${() => askFumen(desk, task)}>${FUMEN}</button>
    </div>
  </div>`;
}

async function showSolution(desk: Desk, task: DraftTask): Promise<void> {
  const search = new AbortController();
  const close = (): void => {
    search.abort();
    desk.close();
  };
  const show = (solution: Solution | null): void => desk.ask(solutionDialog(desk.t, solution, close));
  show(null);
  try {
    show(await solutionOf(withoutRandomPieces(check(task) as TaskRound), search.signal));
  } catch (error) {
    if (!search.signal.aborted) throw error;
  }
}
