import { html, nothing, type TemplateResult } from 'lit';
import {
  cellWriter,
  columnNames,
  coverageText,
  faultText,
  isKnockout,
  rankingText,
  stageNames,
  tableOf,
  type Spread,
  type Standing,
} from '@tetris-elements/arena';
import { str, type Translator } from '@tetris-elements/i18n';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { equalCodeMark } from './bot-list-view.js';
import { settingsText } from './contest-form.js';
import { resultsOf } from './contest-run.js';
import type { ContestRecord } from './records.js';
import type { BotRounds } from './replay-viewer.js';

/** This many different errors of one bot are listed. Its rounds show the rest. */
const FAULTS_SHOWN = 3;

export function standingsView(
  t: Translator,
  contest: ContestRecord,
  watch: (rounds: BotRounds) => void,
): TemplateResult {
  const results = resultsOf(contest);
  const { discipline, names, records } = results;
  const columns = columnNames(discipline, t);
  const table = tableOf(results);
  const cellsOf = cellWriter(table, t);
  const hasPlayed = new Set(records.flatMap((each) => each.performances.map(({ entrant }) => entrant)));
  // In a match the draws decide, and the score does only in a qualifying.
  const isVersus = discipline === 'versus';
  const hasBracket = isKnockout(results);
  const hasScore = !isVersus || hasBracket;
  const spreads = table.standings.flatMap(({ figure }) => figure ?? []);
  const scale = [
    Math.min(...spreads.map(({ least }) => least)),
    Math.max(...spreads.map(({ most }) => most)),
  ] as const;

  const row = (standing: Standing): TemplateResult => {
    const { botIndex, figure, faults } = standing;
    const { place, won, drawn, mean, range, score, reached } = cellsOf(standing);
    const name = names[botIndex]!;
    const label = t.msg(str`Watch ${name}`, { id: 'arena.watch', desc: 'Button; a bot’s name follows' });
    const errors = `${columns.faults}: ${t.number(faults.length)} · ${faultKindsText(standing, t)}`;
    const wideCell = (text: string): TemplateResult => html`<td class="wide-only">${dynamicText(text)}</td>`;
    const narrowNote = (text: string): unknown =>
      noteRow(html`<span class="caption">${dynamicText(text)}</span>`, 'narrow-only');
    const wideFigures = [
      ...(isVersus ? [`${columns.drawn}: ${drawn}`] : []),
      ...(hasScore ? [`${columns.score}: ${score}`] : []),
    ];
    return html`<tbody>
      <tr>
        <td class="place">${dynamicText(place)}</td>
        <th scope="rowgroup"><bdi>${dynamicText(name)}</bdi></th>
        ${hasBracket ? html`<td class="wide-only reached">${dynamicText(reached)}</td>` : nothing}
        <td>${dynamicText(won)}</td>
        ${isVersus ? wideCell(drawn) : nothing}
        <td class="figure">${dynamicText(mean)} <span class="caption">${dynamicText(range)}</span></td>
        ${hasBracket ? nothing : html`<td class="wide-only">${figure ? bar(figure, scale) : nothing}</td>`}
        ${hasScore ? wideCell(score) : nothing}
        <td>
          <button
            aria-label=${label}
            title=${label}
            ?disabled=${!hasPlayed.has(botIndex)}
            @click=${() => watch({ results, botIndex })}
          >
            ${icon(ICONS.play)}
          </button>
        </td>
      </tr>
      ${hasBracket && reached ? noteRow(dynamicText(reached), 'narrow-only') : nothing}
      ${narrowNote(wideFigures.join(' · '))} ${noteRow(equalCodeMark(results, botIndex, t))}
      ${noteRow(faults.length ? html`<span class="caption problem">${dynamicText(errors)}</span>` : nothing)}
    </tbody>`;
  };
  const wideHead = (name: string, kind = ''): TemplateResult =>
    html`<th scope="col" class="wide-only ${kind}">${name}</th>`;
  const spreadName = t.msg('Spread', { id: 'arena.spread', desc: 'Column: from the least to the most' });
  const qualifyingHead = html`<tr class="wide-only">
    <td colspan="3"></td>
    <th scope="colgroup" colspan="4">${stageNames(t).qualifying}</th>
    <td></td>
  </tr>`;
  return html`<table>
    <caption>
      <strong>${dynamicText(coverageText(results, table, t))}</strong>
      ${dynamicText(rankingText(discipline, t, results.format))}
      <span class="caption">${dynamicText(settingsText(contest.settings, t))}</span>
    </caption>
    <thead>
      ${hasBracket ? qualifyingHead : nothing}
      <tr>
        <th scope="col" class="place" aria-label=${columns.place}>#</th>
        <th scope="col">${columns.bot}</th>
        ${hasBracket ? wideHead(columns.reached, 'reached') : nothing}
        <th scope="col">${columns.won}</th>
        ${isVersus ? wideHead(columns.drawn) : nothing}
        <th scope="col">${columns.figure}</th>
        ${hasBracket ? nothing : wideHead(spreadName, 'spread-heading')}
        ${hasScore ? wideHead(columns.score) : nothing}
        <td></td>
      </tr>
    </thead>
    ${table.standings.map(row)}
  </table>`;
}

/** The bot's first error of each kind. */
function faultKindsText({ faults }: Standing, t: Translator): string {
  return faults
    .filter((fault, index) => faults.findIndex(({ kind }) => kind === fault.kind) === index)
    .slice(0, FAULTS_SHOWN)
    .map((fault) => faultText(fault, t))
    .join(' · ');
}

function noteRow(note: unknown, kind?: 'narrow-only'): unknown {
  if (note === nothing) return nothing;
  return html`<tr class=${kind ?? nothing}>
    <td></td>
    <td colspan="4">${note}</td>
  </tr>`;
}

/** The bar reaches from a bot's least to its most, on a scale that all bots share. */
function bar({ least, mean, most }: Spread, [from, to]: readonly [number, number]): TemplateResult {
  const at = (value: number): string => `${to > from ? ((value - from) / (to - from)) * 100 : 50}%`;
  return html`<div
    class="spread"
    .style=${`--_least:${at(least)};--_mean:${at(mean)};--_most:${at(most)}`}
  ></div>`;
}
