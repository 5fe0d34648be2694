import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { str } from '@tetris-elements/i18n';
import { readHistory, type PastRound, type ScoreList } from '@tetris-elements/store';
import { lineChart, type Point } from '../charts/index.js';
import { InternalElement } from '../element/index.js';
import { define } from '../page/index.js';
import { StoreQuery } from '../stored/index.js';
import { dynamicText } from '../widgets/index.js';
import { scoreHistoryStyles } from './score-history.styles.js';

/**
 * The chart of a list's recent rounds. It shows nothing until there is a round.
 *
 * @element tetris-score-history
 */
class ScoreHistory extends InternalElement {
  static override styles = [InternalElement.styles, scoreHistoryStyles];

  @property({ attribute: false }) list!: ScoreList;
  /** Turns a round's value into text. */
  @property({ attribute: false }) format!: (value: number) => string;

  private readonly query = new StoreQuery<PastRound[]>(this);

  protected override render(): unknown {
    const { list, format } = this;
    const { msg } = this.t;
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
        <b aria-hidden="true">${dynamicText(last)}</b>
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

define('tetris-score-history', ScoreHistory);
