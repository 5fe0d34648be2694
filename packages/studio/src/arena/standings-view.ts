import { html, nothing, type TemplateResult } from 'lit';
import {
  boutsSheet,
  columnNames,
  disciplineNames,
  faultWords,
  spreadWords,
  standingsOf,
  standingsSheet,
  type Results,
  type Spread,
  type Standing,
} from '@tetris-elements/arena';
import { download } from '@tetris-elements/files';
import { str, type Translator } from '@tetris-elements/i18n';
import { changing, icon, ICONS } from '@tetris-elements/ui/widgets';

/** The table. Each bot's bar reaches from its least to its most, on a scale that all share. */
export function standingsView(
  t: Translator,
  results: Results,
  watch: (entrant: number) => void,
): TemplateResult {
  const { discipline, names, bouts } = results;
  const columns = columnNames(discipline, t);
  const standings = standingsOf(discipline, names.length, bouts);
  const spreads = standings.flatMap(({ figure }) => figure ?? []);
  const scale = [
    Math.min(...spreads.map(({ least }) => least)),
    Math.max(...spreads.map(({ most }) => most)),
  ] as const;

  const row = ({ entrant, place, won, played, figure, score, faults }: Standing): TemplateResult => {
    const [mean, range] = spreadWords(figure, t);
    const name = names[entrant]!;
    const label = t.msg(str`Watch ${name}`, { id: 'arena.watch', desc: 'Button; a bot’s name follows' });
    const trouble =
      faults[0] && `${columns.faults}: ${t.number(faults.length)} · ${faultWords(faults[0], t)}`;
    return html`<tbody>
      <tr>
        <td class="place">${changing(t.number(place))}</td>
        <th scope="rowgroup"><bdi>${changing(name)}</bdi></th>
        <td>${changing(`${t.number(won)}/${t.number(played)}`)}</td>
        <td class="figure">${changing(mean)} <span class="caption">${changing(range)}</span></td>
        <td class="roomy">${figure ? bar(figure, scale) : nothing}</td>
        <td class="roomy">${changing(t.number(Math.round(score)))}</td>
        <td>
          <button aria-label=${label} title=${label} ?disabled=${!played} @click=${() => watch(entrant)}>
            ${icon(ICONS.play)}
          </button>
        </td>
      </tr>
      ${trouble ? troubleRow(trouble) : nothing}
    </tbody>`;
  };
  return html`<table aria-label=${disciplineNames(t)[discipline]}>
    <thead>
      <tr>
        <th scope="col" class="place" aria-label=${columns.place}>#</th>
        <th scope="col">${columns.bot}</th>
        <th scope="col">${columns.won}</th>
        <th scope="col">${columns.figure}</th>
        <th scope="col" class="roomy">
          ${t.msg('Spread', { id: 'arena.spread', desc: 'Column: from the least to the most' })}
        </th>
        <th scope="col" class="roomy">${columns.score}</th>
        <td></td>
      </tr>
    </thead>
    ${standings.map(row)}
  </table>`;
}

function troubleRow(trouble: string): TemplateResult {
  return html`<tr>
    <td></td>
    <td class="caption problem" colspan="3">${changing(trouble)}</td>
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
