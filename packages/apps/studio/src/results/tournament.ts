import { html, nothing, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import type { Ranked } from './ranking.js';
import type { Report, Row } from './report.js';
import {
  columnNames,
  copyWords,
  pupilName,
  sameWorkWords,
  resultWords,
  taskName,
  whichOne,
} from './words.js';

export interface TournamentView {
  readonly report: Report;
  readonly t: Translator;
  /** The index of the task that was chosen, if any. */
  readonly chosen?: number;
  readonly choose: (task: number) => void;
  readonly open: (row: Row, task: number) => void;
}

/** The ranking of one of the lesson's tournaments. */
export function tournament(view: TournamentView): unknown {
  const { report, t, chosen = -1 } = view;
  const { lesson, rankings } = report;
  const index = rankings.has(chosen) ? chosen : [...rankings.keys()][0];
  if (index === undefined) return nothing;
  const standings = rankings.get(index)!;
  const rule = t.msg('Each pupil’s best round counts, if it was checked and had no help.', {
    id: 'studio.ranking.counted',
    desc: 'Above a ranking',
  });
  const unseeded = t.msg('This task has no seed, so everyone had different pieces.', {
    id: 'studio.ranking.unseeded',
    desc: 'Above a ranking',
  });
  const none = t.msg('No round counts yet.', { id: 'studio.ranking.none', desc: 'In place of a ranking' });
  return html`<section class="box tournament" aria-labelledby="ranking">
    <div class="bar">
      <div>
        <h3 id="ranking">
          ${t.msg(str`Ranking – ${taskName(lesson, index, t)}`, { id: 'studio.ranking', desc: 'Heading' })}
        </h3>
        <p class="caption">${rule} ${lesson.tasks[index]!.seed === null ? unseeded : nothing}</p>
      </div>
      ${rankings.size > 1 ? choice(view, index) : nothing}
    </div>
    ${standings.length ? rankingTable(standings, index, view) : html`<p>${none}</p>`}
  </section>`;
}

function choice(
  { report: { lesson, rankings }, t, choose }: TournamentView,
  current: number,
): TemplateResult {
  return html`<div class="actions choice">
    <label for="tournament">${t.msg('Tournament', { id: 'studio.ranking.choice', desc: 'Label' })}</label>
    <select id="tournament" @change=${({ target }: Event) => choose(+(target as HTMLSelectElement).value)}>
      ${[...rankings.keys()].map(
        (index) =>
          html`<option value=${index} .selected=${index === current}>${taskName(lesson, index, t)}</option>`,
      )}
    </select>
  </div>`;
}

function rankingTable(
  standings: readonly Ranked<Row>[],
  index: number,
  { report, t, open }: TournamentView,
): TemplateResult {
  const names = columnNames(t);
  const line = ({ place, player, result }: Ranked<Row>): TemplateResult => {
    const name = pupilName(player, t);
    const copy = player.sameWork.length ? sameWorkWords(player, t) : copyWords(player, index, t);
    const which = whichOne(player, t);
    return html`<tr>
      <td class="place">${place}</td>
      <th scope="row">
        <bdi>${name}</bdi> ${which && html`<span class="caption">${which}</span>`}
        ${copy && html`<span class="caption problem">${copy}</span>`}
      </th>
      <td><p class="result">${resultWords(report.lesson.tasks[index]!, result, t)}</p></td>
      <td>
        <button class="quiet" aria-label="${names.replay}: ${name}" @click=${() => open(player, index)}>
          ${icon(ICONS.play)}
        </button>
      </td>
    </tr>`;
  };
  return html`<table aria-labelledby="ranking">
    <thead>
      <tr>
        ${[names.place, names.pupil, names.result].map((name) => html`<th scope="col">${name}</th>`)}
        <th scope="col"><span class="unseen">${names.replay}</span></th>
      </tr>
    </thead>
    <tbody>
      ${standings.map(line)}
    </tbody>
  </table>`;
}
