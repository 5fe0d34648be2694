import { html, nothing, type TemplateResult } from 'lit';
import {
  duelReasonText,
  duelsOf,
  isKnockout,
  stageNames,
  type DuelResult,
  type Results,
  type Stage,
} from '@tetris-elements/arena';
import { str, type Translator } from '@tetris-elements/i18n';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import type { BotRounds } from './replay-viewer.js';

const COLUMNS: Stage[][] = [['quarter-final'], ['semi-final'], ['final', 'third-place']];

/** A knockout's duels so far, by their stages. */
export function duelsView(t: Translator, results: Results, watch: (rounds: BotRounds) => void): unknown {
  const duels = isKnockout(results) ? duelsOf(results) : [];
  if (!duels.length) return nothing;
  const stageView = (stage: Stage): unknown => {
    const own = duels.filter((duel) => duel.stage === stage);
    if (!own.length) return nothing;
    return html`<section class=${stage}>
      <h3>${stageNames(t)[stage]}</h3>
      <ul>
        ${own.map((duel) => duelView(t, results, duel, watch))}
      </ul>
    </section>`;
  };
  const columns = COLUMNS.filter(([first]) => duels.some(({ stage }) => stage === first));
  return html`<div class="duels">${columns.map((stages) => html`<div>${stages.map(stageView)}</div>`)}</div>`;
}

function duelView(
  t: Translator,
  results: Results,
  duel: DuelResult,
  watch: (rounds: BotRounds) => void,
): TemplateResult {
  const { sides, records, wins, winner, reason } = duel;
  // Equal bots share a side. The table names the others.
  const [one, other] = sides.map(([bot]) => results.names[bot!]!) as [string, string];
  const side = (name: string, index: 0 | 1): TemplateResult => {
    const others = sides[index].length - 1;
    return html`<p class=${winner === index ? 'winner' : nothing}>
      <span><bdi>${dynamicText(name)}</bdi>${dynamicText(others ? ` +${t.number(others)}` : '')}</span>
      <span>${dynamicText(t.number(wins[index]))}</span>
    </p>`;
  };
  const label = t.msg(str`Watch ${one} against ${other}`, {
    id: 'arena.watch-duel',
    desc: 'Button; names two bots',
  });
  const why = reason && reason !== 'matches' ? duelReasonText(duel, t) : '';
  return html`<li>
    <div>
      ${side(one, 0)} ${side(other, 1)}
      ${why ? html`<span class="caption">${dynamicText(why)}</span>` : nothing}
    </div>
    <button
      aria-label=${label}
      title=${label}
      ?disabled=${!records.length}
      @click=${() => watch({ results: { ...results, records }, botIndex: sides[0][0]! })}
    >
      ${icon(ICONS.play)}
    </button>
  </li>`;
}
