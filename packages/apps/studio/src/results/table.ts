import { html, nothing, type TemplateResult } from 'lit';
import { isGraded } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { isSolved } from './finding.js';
import { keepOneTabStop, moveInGrid } from './grid-keys.js';
import { countOf, type Report, type Row } from './report.js';
import { GLYPHS, legend, signOf } from './signs.js';
import { captionsOn, columnNames, markNames, notesOn, pupilCount, pupilName, taskName } from './words.js';

/** A browser draws this many at once without a pause that one would notice. */
const CELLS_PER_PAGE = 2000;
const MOST_ROWS_PER_PAGE = 100;

export interface TableView {
  readonly report: Report;
  readonly t: Translator;
  readonly page: number;
  readonly turnTo: (page: number) => void;
  /** Without a task, it opens the hand-in as a whole. */
  readonly open: (row: Row, task?: number) => void;
}

/** Pupils down, tasks across. */
export function classTable(view: TableView): TemplateResult {
  const { report, t } = view;
  const { lesson, rows } = report;
  const size = Math.min(MOST_ROWS_PER_PAGE, Math.floor(CELLS_PER_PAGE / lesson.tasks.length));
  const page = Math.min(view.page, Math.ceil(rows.length / size) - 1);
  const names = columnNames(t);
  const noteFocus = ({ currentTarget, target }: Event): void =>
    keepOneTabStop(currentTarget as Element, target as HTMLButtonElement);
  const help = t.msg('Choose a mark to see its replay. The arrow keys move in the table.', {
    id: 'studio.table.help',
    desc: 'Above the table',
  });
  const outOf = t.msg(str`of ${rows[0]!.grade.total}`, {
    id: 'studio.table.out-of',
    desc: 'Under the heading Solved; the number of graded tasks',
  });
  return html`<section class="box class" aria-labelledby="class">
    <div class="bar">
      <div>
        <h3 id="class">${t.msg('Pupils and tasks', { id: 'studio.table', desc: 'Heading of the table' })}</h3>
        <p class="caption" id="class-help">${help}</p>
      </div>
      ${rows.length > size ? pager({ ...view, page }, size) : nothing}
    </div>
    <div class="scroller" tabindex="-1">
      <table role="grid" aria-readonly="true" aria-labelledby="class" aria-describedby="class-help">
        <thead>
          <tr>
            <th scope="col" class="pupil">${names.pupil}</th>
            <th scope="col" class="sum">${names.solved} <span class="caption">${outOf}</span></th>
            ${lesson.tasks.map(({ label }, index) => {
              const name = taskName(lesson, index, t);
              return html`<th scope="col" class="task" title=${name} aria-label=${name}>
                <span class="label">${label}</span>${index + 1}
              </th>`;
            })}
          </tr>
        </thead>
        <tbody @keydown=${moveInGrid} @focusin=${noteFocus}>
          ${pupilLines(rows.slice(page * size, (page + 1) * size), view)}
        </tbody>
        <tfoot>
          ${footLine(view)}
        </tfoot>
      </table>
    </div>
    ${legend(t)}
  </section>`;
}

function footLine({ report: { lesson, rows }, t }: TableView): TemplateResult {
  const counts = (index: number): TemplateResult => {
    const findings = rows.map((row) => row.findings[index]!);
    const withoutReplay = findings.filter(({ mark }) => mark === 'no-replay');
    return html`${findings.filter(isSolved).length} ${countedApart(withoutReplay.length, t)}`;
  };
  const ofPupils = t.msg(str`In all: ${pupilCount(rows.length, t)}`, {
    id: 'studio.table.in-all',
    desc: 'Under “Solved by”; the placeholder is studio.results.pupils',
  });
  return html`<tr>
    <th scope="row" class="pupil">
      ${t.msg('Solved by', { id: 'studio.table.solved-by', desc: 'A number of pupils follows' })}
      <span class="caption">${ofPupils}</span>
    </th>
    <td></td>
    ${lesson.tasks.map((task, index) => html`<td>${isGraded(task) ? counts(index) : '–'}</td>`)}
  </tr>`;
}

/** Solutions without a replay, beside the number of those that were checked. */
function countedApart(count: number, t: Translator): unknown {
  if (!count) return nothing;
  const words = `${markNames(t)['no-replay']}: ${t.number(count)}`;
  return html`<span class="caption apart" role="img" aria-label=${words} title=${words}>+${count}?</span>`;
}

function pupilLines(rows: readonly Row[], { t, open }: TableView): TemplateResult[] {
  const names = markNames(t);
  const cell = (row: Row, index: number): TemplateResult => {
    const sign = signOf(row, index);
    const mark = names[row.findings[index]!.mark];
    const label = sign === 'copy' ? `${mark}, ${names.copy}` : mark;
    return html`<td>
      <button class="sign ${sign}" tabindex="-1" aria-label=${label} @click=${() => open(row, index)}>
        ${GLYPHS[sign]}
      </button>
    </td>`;
  };
  return rows.map(
    (row) =>
      html`<tr>
        <th scope="row" class="pupil">
          <button tabindex="-1" @click=${() => open(row)}>
            <bdi>${pupilName(row, t)}</bdi>
            ${captionsOn(row, t).map((caption) => html` <span class="caption">${caption}</span>`)}
            ${notesOn(row, t).map((note) => html` <span class="caption problem">${note}</span>`)}
          </button>
        </th>
        <td class="sum">${row.grade.solved} ${countedApart(countOf(row, 'no-replay'), t)}</td>
        ${row.findings.map((_, index) => cell(row, index))}
      </tr>`,
  );
}

function pager({ report: { rows }, t, page, turnTo }: TableView, size: number): TemplateResult {
  const choose = ({ target }: Event): void => turnTo((target as HTMLSelectElement).selectedIndex);
  const options = Array.from({ length: Math.ceil(rows.length / size) }, (_, index) => {
    const [first, last] = [index * size + 1, Math.min((index + 1) * size, rows.length)];
    const range = t.msg(str`${first}–${last} of ${rows.length}`, {
      id: 'studio.table.range',
      desc: 'The rows on one page of the table',
    });
    return html`<option .selected=${index === page}>${range}: ${pupilName(rows[first - 1]!, t)} …</option>`;
  });
  return html`<div class="actions choice">
    <label for="page">${t.msg('Page', { id: 'studio.table.page', desc: 'Of a long table' })}</label>
    <select id="page" @change=${choose}>
      ${options}
    </select>
  </div>`;
}
