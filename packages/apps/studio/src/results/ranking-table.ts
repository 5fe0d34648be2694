import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { str } from '@tetris-elements/i18n';
import { define } from '@tetris-elements/ui/page';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import { inlineChoice } from '../fields.js';
import { openProjectorText } from '../messages.js';
import { StudioElement } from '../studio-element.js';
import {
  columnNames,
  copyText,
  emptyRankingText,
  pupilName,
  rankingRuleText,
  resultText,
  sameWorkText,
  taskName,
  distinctionText,
} from './messages.js';
import { rankingTableStyles } from './ranking-table.styles.js';
import type { Ranked, Ranking } from './ranking.js';
import type { Report, Row } from './report.js';
import { tableStyles } from './table.styles.js';

/**
 * The ranking of one of the lesson's tournaments.
 *
 * @internal
 * @fires {CustomEvent<Details>} show-details
 * @fires {CustomEvent<number>} show-tournament - The detail is the index of its task.
 */
export class RankingTable extends StudioElement {
  static override styles = [visuallyHiddenStyles, tableStyles, rankingTableStyles];

  @property({ attribute: false }) report!: Report;

  /** The index of the task that was chosen. */
  @state() private chosen = -1;

  protected override render(): TemplateResult | typeof nothing {
    const { t, chosen } = this;
    const { lesson, rankings } = this.report;
    const tasks = [...rankings.keys()];
    const index = rankings.has(chosen) ? chosen : tasks[0];
    if (index === undefined) return nothing;
    const ranking = rankings.get(index)!;
    const choice = inlineChoice(
      'tournament',
      t.msg('Tournament', { id: 'studio.ranking.choice', desc: 'Label' }),
      tasks.map((task) => taskName(lesson, task, t)),
      tasks.indexOf(index),
      (option) => (this.chosen = tasks[option]!),
    );
    return html`<section class="box stack" aria-labelledby="ranking">
      <div class="bar">
        <div>
          <h3 id="ranking">
            ${t.msg(str`Ranking – ${taskName(lesson, index, t)}`, { id: 'studio.ranking', desc: 'Heading' })}
          </h3>
          <p class="caption">${rankingRuleText(ranking.task, t)}</p>
        </div>
        <div class="actions">
          ${rankings.size > 1 ? choice : nothing}
          <button ?hidden=${!ranking.standings.length} @click=${() => this.emit('show-tournament', index)}>
            ${openProjectorText(t)}
          </button>
        </div>
      </div>
      ${ranking.standings.length ? this.renderTable(ranking, index) : html`<p>${emptyRankingText(t)}</p>`}
    </section>`;
  }

  private renderTable({ task, standings }: Ranking<Row>, index: number): TemplateResult {
    const { t } = this;
    const names = columnNames(t);
    const tableRow = ({ place, pupil, result }: Ranked<Row>): TemplateResult => {
      const name = pupilName(pupil, t);
      const copy = pupil.sameWork.length ? sameWorkText(pupil, t) : copyText(pupil, index, t);
      const which = distinctionText(pupil, t);
      return html`<tr>
        <td class="place">${place}</td>
        <th scope="row">
          <bdi>${name}</bdi> ${which && html`<span class="caption">${which}</span>`}
          ${copy && html`<span class="caption problem">${copy}</span>`}
        </th>
        <td><p class="result">${resultText(task, result, t)}</p></td>
        <td>
          <button
            class="quiet"
            aria-label="${names.replay}: ${name}"
            @click=${() => this.emit('show-details', { row: pupil, task: index })}
          >
            ${icon(ICONS.play)}
          </button>
        </td>
      </tr>`;
    };
    return html`<table aria-labelledby="ranking">
      <thead>
        <tr>
          ${[names.place, names.pupil, names.result].map((name) => html`<th scope="col">${name}</th>`)}
          <th scope="col"><span class="visually-hidden">${names.replay}</span></th>
        </tr>
      </thead>
      <tbody>
        ${standings.map(tableRow)}
      </tbody>
    </table>`;
  }
}

define('tetris-studio-ranking', RankingTable);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-ranking': RankingTable;
  }
}
