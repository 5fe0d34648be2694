import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { isAnswerTask, isGraded } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { define } from '@tetris-elements/ui/page';
import { inlineChoice } from '../fields.js';
import { StudioElement } from '../studio-element.js';
import { isSolved, UNPROVEN_MARKS, type CheckedResult } from './checked-result.js';
import { classTableStyles } from './class-table.styles.js';
import { moveInGrid, setTabStop } from './grid-keys.js';
import { legend, SYMBOLS } from './marks.js';
import { markStyles } from './marks.styles.js';
import {
  captionsOn,
  columnNames,
  markNames,
  notesOn,
  pupilCount,
  pupilName,
  taskName,
  unprovenTexts,
} from './messages.js';
import { copyMarkOf, countOf, type Report, type Row } from './report.js';
import { tableStyles } from './table.styles.js';

/** A browser draws this many at once without a pause that one would notice. */
const CELLS_PER_PAGE = 2000;
const MOST_ROWS_PER_PAGE = 100;

/**
 * The table with a row for each pupil and a column for each task.
 *
 * @internal
 * @fires {CustomEvent<Details>} show-details
 */
export class ClassTable extends StudioElement {
  static override styles = [tableStyles, markStyles, classTableStyles];

  @property({ attribute: false }) report!: Report;

  @state() private page = 0;

  @query('tbody') private readonly body!: HTMLElement;

  protected override render(): TemplateResult {
    const { report, t } = this;
    const { lesson, rows } = report;
    const size = Math.min(MOST_ROWS_PER_PAGE, Math.floor(CELLS_PER_PAGE / lesson.tasks.length));
    const page = Math.min(this.page, Math.ceil(rows.length / size) - 1);
    const names = columnNames(t);
    const handleFocus = ({ target }: Event): void => setTabStop(this.body, target as HTMLButtonElement);
    const answersHelp = t.msg(
      'Choose a mark to see its answer or replay. The arrow keys move in the table.',
      {
        id: 'studio.table.help.answers',
        desc: 'Above the table',
      },
    );
    const help = t.msg('Choose a mark to see its replay. The arrow keys move in the table.', {
      id: 'studio.table.help',
      desc: 'Above the table',
    });
    const outOf = t.msg(str`of ${rows[0]!.grade.total}`, {
      id: 'studio.table.out-of',
      desc: 'Under the heading Solved; the number of graded tasks',
    });
    return html`<section class="box stack" aria-labelledby="class">
      <div class="bar">
        <div>
          <h3 id="class">
            ${t.msg('Pupils and tasks', { id: 'studio.table', desc: 'Heading of the table' })}
          </h3>
          <p class="caption" id="class-help">${lesson.tasks.some(isAnswerTask) ? answersHelp : help}</p>
        </div>
        ${rows.length > size ? this.renderPageChoice(page, size) : nothing}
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
          <tbody @keydown=${moveInGrid} @focusin=${handleFocus}>
            ${this.renderRows(rows.slice(page * size, (page + 1) * size))}
          </tbody>
          <tfoot>
            ${this.renderFooter()}
          </tfoot>
        </table>
      </div>
      ${legend(report, t)}
    </section>`;
  }

  protected override updated(): void {
    setTabStop(this.body);
  }

  private renderRows(rows: readonly Row[]): TemplateResult[] {
    const { t } = this;
    const open = (row: Row, task?: number): void => this.emit('show-details', { row, task });
    const names = markNames(t);
    const cell = (row: Row, index: number): TemplateResult => {
      const { mark } = row.results[index]!;
      const copy = copyMarkOf(row, index);
      const cellMark = copy === 'copy' ? copy : mark;
      const label = copy ? `${names[mark]}, ${names[copy]}` : names[mark];
      return html`<td>
        <button
          class="mark ${cellMark} ${copy === 'equal' ? copy : ''}"
          tabindex="-1"
          aria-label=${label}
          @click=${() => open(row, index)}
        >
          ${SYMBOLS[cellMark]}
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
          <td class="sum">${row.grade.solved} ${unprovenCount(row.results, t)}</td>
          ${row.results.map((_, index) => cell(row, index))}
        </tr>`,
    );
  }

  private renderFooter(): TemplateResult {
    const { lesson, rows } = this.report;
    const { t } = this;
    const counts = (index: number): TemplateResult => {
      const results = rows.map((row) => row.results[index]!);
      return html`${results.filter(isSolved).length} ${unprovenCount(results, t)}`;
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

  private renderPageChoice(page: number, size: number): TemplateResult {
    const { rows } = this.report;
    const { t } = this;
    const options = Array.from({ length: Math.ceil(rows.length / size) }, (_, index) => {
      const [first, last] = [index * size + 1, Math.min((index + 1) * size, rows.length)];
      const range = t.msg(str`${first}–${last} of ${rows.length}`, {
        id: 'studio.table.range',
        desc: 'The rows on one page of the table',
      });
      return `${range}: ${pupilName(rows[first - 1]!, t)} …`;
    });
    const label = t.msg('Page', { id: 'studio.table.page', desc: 'Of a long table' });
    return inlineChoice('page', label, options, page, (index) => (this.page = index));
  }
}

/** The results that nothing proves, beside the number of the solutions that were checked. */
function unprovenCount(results: readonly CheckedResult[], t: Translator): unknown {
  const count = UNPROVEN_MARKS.reduce((sum, mark) => sum + countOf({ results }, mark), 0);
  if (!count) return nothing;
  const text = unprovenTexts(results, t).join(', ');
  return html`<span class="caption apart" role="img" aria-label=${text} title=${text}>+${count}?</span>`;
}

define('tetris-studio-class-table', ClassTable);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-class-table': ClassTable;
  }
}
