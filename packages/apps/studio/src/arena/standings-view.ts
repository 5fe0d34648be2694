import { html, nothing, type TemplateResult } from 'lit';
import {
  boutsSheet,
  columnNames,
  coverageWords,
  faultWords,
  placeWords,
  rankingWords,
  spreadWords,
  standingsSheet,
  tableFormats,
  tableOf,
  type Contest,
  type Results,
  type Spread,
  type Standing,
} from '@tetris-elements/arena';
import { download } from '@tetris-elements/store/files';
import { str, type Translator } from '@tetris-elements/i18n';
import { changing, icon, ICONS } from '@tetris-elements/ui/widgets';
import { settingsWords } from './contest-form.js';
import { equalCodeMark } from './roster-view.js';

/** So many different errors of one bot are listed. Its rounds show the rest. */
const FAULTS_SHOWN = 3;

/** The table. Each bot's bar reaches from its least to its most, on a scale that all share. */
export function standingsView(
  t: Translator,
  results: Results,
  settings: Contest,
  watch: (entrant: number) => void,
): TemplateResult {
  const { discipline, names, bouts } = results;
  const columns = columnNames(discipline, t);
  const table = tableOf(results);
  const { standings } = table;
  const formats = tableFormats(table, t);
  const hasPlayed = new Set(bouts.flatMap(({ performances }) => performances.map(({ entrant }) => entrant)));
  // The score decides nothing in a match, but the draws do.
  const isVersus = discipline === 'versus';
  const extraName = isVersus ? columns.drawn : columns.score;
  const spreads = standings.flatMap(({ figure }) => figure ?? []);
  const scale = [
    Math.min(...spreads.map(({ least }) => least)),
    Math.max(...spreads.map(({ most }) => most)),
  ] as const;

  const row = ({ entrant, place, won, drawn, played, figure, score, faults }: Standing): TemplateResult => {
    const [mean, range] = spreadWords(figure, t, formats.figure);
    const extra = isVersus ? t.number(drawn) : formats.score(score);
    const name = names[entrant]!;
    const label = t.msg(str`Watch ${name}`, { id: 'arena.watch', desc: 'Button; a bot’s name follows' });
    const kinds = faults.filter(
      (fault, index) => faults.findIndex(({ kind }) => kind === fault.kind) === index,
    );
    const troubles = kinds
      .slice(0, FAULTS_SHOWN)
      .map((fault) => faultWords(fault, t))
      .join(' · ');
    const trouble = troubles && `${columns.faults}: ${t.number(faults.length)} · ${troubles}`;
    const extraCell = html`<td class="roomy">${changing(extra)}</td>`;
    return html`<tbody>
      <tr>
        <td class="place">${changing(placeWords(place, t))}</td>
        <th scope="rowgroup"><bdi>${changing(name)}</bdi></th>
        <td>${changing(`${t.number(won)}/${t.number(played)}`)}</td>
        ${isVersus ? extraCell : nothing}
        <td class="figure">${changing(mean)} <span class="caption">${changing(range)}</span></td>
        <td class="roomy">${figure ? bar(figure, scale) : nothing}</td>
        ${isVersus ? nothing : extraCell}
        <td>
          <button
            aria-label=${label}
            title=${label}
            ?disabled=${!hasPlayed.has(entrant)}
            @click=${() => watch(entrant)}
          >
            ${icon(ICONS.play)}
          </button>
        </td>
      </tr>
      ${noteRow(html`<span class="caption">${changing(`${extraName}: ${extra}`)}</span>`, 'narrow')}
      ${noteRow(equalCodeMark(results, entrant, t))}
      ${noteRow(trouble ? html`<span class="caption problem">${changing(trouble)}</span>` : nothing)}
    </tbody>`;
  };
  const extraHead = html`<th scope="col" class="roomy">${extraName}</th>`;
  return html`<table>
    <caption>
      <strong>${changing(coverageWords(results, table, t))}</strong>
      ${changing(rankingWords(discipline, t))}
      <span class="caption">${changing(settingsWords(settings, t))}</span>
    </caption>
    <thead>
      <tr>
        <th scope="col" class="place" aria-label=${columns.place}>#</th>
        <th scope="col">${columns.bot}</th>
        <th scope="col">${columns.won}</th>
        ${isVersus ? extraHead : nothing}
        <th scope="col">${columns.figure}</th>
        <th scope="col" class="roomy spread-heading">
          ${t.msg('Spread', { id: 'arena.spread', desc: 'Column: from the least to the most' })}
        </th>
        ${isVersus ? nothing : extraHead}
        <td></td>
      </tr>
    </thead>
    ${standings.map(row)}
  </table>`;
}

function noteRow(note: unknown, kind?: 'narrow'): unknown {
  if (note === nothing) return nothing;
  return html`<tr class=${kind ?? nothing}>
    <td></td>
    <td colspan="4">${note}</td>
  </tr>`;
}

function bar({ least, mean, most }: Spread, [from, to]: readonly [number, number]): TemplateResult {
  const at = (value: number): string => `${to > from ? ((value - from) / (to - from)) * 100 : 50}%`;
  return html`<div
    class="spread"
    .style=${`--_least:${at(least)};--_mean:${at(mean)};--_most:${at(most)}`}
  ></div>`;
}

export function sheetButtons(t: Translator, results: Results): TemplateResult {
  const { msg } = t;
  const button = (label: string, kind: string, sheetOf: typeof boutsSheet): TemplateResult =>
    html`<button @click=${() => download(`arena-${results.discipline}-${kind}.csv`, sheetOf(results, t))}>
      ${icon(ICONS.export)} ${label}
    </button>`;
  return html`<div class="actions">
    ${button(msg('Table as CSV', { id: 'arena.csv.table', desc: 'Button' }), 'table', standingsSheet)}
    ${button(msg('Rounds as CSV', { id: 'arena.csv.rounds', desc: 'Button' }), 'rounds', boutsSheet)}
  </div>`;
}
