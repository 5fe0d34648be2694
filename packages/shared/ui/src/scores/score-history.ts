import { html, nothing, type ReactiveElement } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { readHistory, type PastRound, type ScoreList } from '@tetris-elements/store';
import { lineChart, type Point } from '../charts/index.js';
import { StoreQuery } from '../stored/index.js';
import { changing } from '../widgets/index.js';

/** The chart of a list's recent rounds, or nothing without any. It needs `chartStyles` and `scoreHistoryStyles`. */
export class ScoreHistory {
  private readonly query: StoreQuery<PastRound[]>;

  constructor(host: ReactiveElement) {
    this.query = new StoreQuery(host);
  }

  render({ msg }: Translator, list: ScoreList, format: (value: number) => string): unknown {
    const { value: rounds } = this.query.get({
      database: list.database,
      list: list.name,
      read: () => readHistory(list),
    });
    if (!rounds?.length) return nothing;
    const values = rounds.map(({ value }) => value);
    const points = values.map((value, index): Point => [index, value]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const last = format(values.at(-1)!);
    const everyValue = values.map(format).join('; ');
    return html`<div class="panel history" part="history">
      <div class="heading">
        <h2 class="caption" part="caption">
          ${msg('Recent rounds', { id: 'history.caption', desc: 'Caption of the chart of the last results' })}
        </h2>
        <b aria-hidden="true">${changing(last)}</b>
      </div>
      ${lineChart({
        lines: [{ kind: 'main', points, dots: points }],
        x: [0, points.length - 1],
        // Up is always better.
        y: list.lowestWins ? [most, least] : [0, most],
        text: msg(str`Your results, oldest first: ${everyValue}.`, {
          id: 'history.text',
          desc: 'The chart of the last results, for a screen reader',
        }),
      })}
    </div>`;
  }
}
