import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { WIDTH } from '@tetris-elements/engine';
import { TASK_LIMIT } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { lessonNames } from '@tetris-elements/lesson/authoring';
import { changing, icon } from '@tetris-elements/ui/widgets';
import { addButtons, TASK_ICONS } from './adding.js';
import type { Desk } from './desk.js';
import { taskNumbers, type DraftTask } from './draft.js';
import { taskName } from './task-name.js';
import { verdictSign, verdictWords } from './verdict-view.js';

/** A type of our own, so that dragged text is not taken for a task. */
const DRAGGED_TASK = 'application/x-tetris-task';

export function taskList(desk: Desk): TemplateResult {
  const { t, workbook } = desk;
  const full = t.msg(str`A lesson holds up to ${TASK_LIMIT} tasks.`, {
    id: 'studio.full',
    desc: 'In place of the buttons that add a task',
  });
  const numbers = taskNumbers(workbook.draft);
  return html`<nav class="tasks box" aria-label=${lessonNames(t).tasks}>
    <ol>
      ${workbook.draft.tasks.map((task, index) => entry(desk, task, index, numbers[index]!))}
    </ol>
    <div class="adding">${workbook.isFull ? html`<p class="caption">${full}</p>` : addButtons(desk)}</div>
  </nav>`;
}

/** Scrolls the list alone. `scrollIntoView` would also move the page, under the teacher's hand. */
export function revealEntry(root: ParentNode, index: number): void {
  const list = root.querySelector('ol')!;
  const [frame, box] = [list.getBoundingClientRect(), list.children[index]!.getBoundingClientRect()];
  const beyond = (start: 'left' | 'top', end: 'right' | 'bottom'): number =>
    Math.min(0, box[start] - frame[start]) || Math.max(0, box[end] - frame[end]);
  list.scrollBy(beyond('left', 'right'), beyond('top', 'bottom'));
}

function entry(
  { t, workbook, verdicts }: Desk,
  task: DraftTask,
  index: number,
  number: number | null,
): TemplateResult {
  const verdict = verdicts.on(task);
  const allowDrop = (event: DragEvent): void => {
    if (event.dataTransfer!.types.includes(DRAGGED_TASK)) event.preventDefault();
  };
  const drop = ({ dataTransfer }: DragEvent): void => {
    const from = dataTransfer!.getData(DRAGGED_TASK);
    if (from) workbook.move(Number(from), index);
  };
  return html`<li
    draggable="true"
    @dragstart=${({ dataTransfer }: DragEvent) => dataTransfer!.setData(DRAGGED_TASK, String(index))}
    @dragover=${allowDrop}
    @drop=${drop}
  >
    <button aria-current=${index === workbook.selected} @click=${() => workbook.select(index)}>
      <span class="number">${number ?? '–'}</span>
      ${guard([task], () => thumbnail(task))}
      <span class="words">
        <b>${changing(task.label.trim() || taskName(number, t))}</b>
        <span class="caption">${verdictSign(verdict)} ${changing(verdictWords(verdict, t)[0])}</span>
      </span>
    </button>
  </li>`;
}

function thumbnail({ kind, startBoard }: DraftTask): TemplateResult {
  if (kind === 'tournament') return html`<span class="thumbnail">${icon(TASK_ICONS.tournament)}</span>`;
  const height = Math.max(WIDTH, startBoard.length);
  const top = height - startBoard.length;
  const squares = startBoard.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === '.' ? '' : `M${x} ${top + y}h1v1h-1z`)),
  );
  return html`<svg class="thumbnail" viewBox="0 0 ${WIDTH} ${height}" aria-hidden="true">
    ${svg`<path d=${squares.join('')} />`}
  </svg>`;
}
