import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import '@tetris-elements/highscores';
import { prefixed } from '@tetris-elements/tetris-ui/card';
import { define } from '@tetris-elements/ui/page';
import { AppPart } from '../app-part.js';
import { scoresStyles } from './scores.styles.js';

const LIST_PARTS = `dialog,${prefixed('highscores', 'scores,caption,list-name,score,button,entry')}`;
const HISTORY_PARTS = prefixed('highscores', 'history,chart,caption');

/**
 * The top 20 and the recent rounds. The app hides it and never removes it, because the list stores a round's score.
 *
 * @internal
 * @element tetris-app-scores
 * @slot - Stands above the list.
 */
class Scores extends AppPart {
  static override styles = [AppPart.styles, scoresStyles];

  @property({ type: Boolean, reflect: true }) override hidden = false;

  protected override render(): TemplateResult {
    // A chart of the opponent's levels would say little, and the choice of the level needs its room.
    const showsHistory = !this.hidden && !this.state.opponent;
    return html`<div class="records ${this.state.opponent ? 'of-matches' : ''}">
      <slot></slot>
      <tetris-highscores
        view="list"
        watchable
        part="highscores"
        exportparts=${LIST_PARTS}
      ></tetris-highscores>
      ${showsHistory ? html`<tetris-highscores view="history" exportparts=${HISTORY_PARTS}></tetris-highscores>` : nothing}
    </div>`;
  }
}

define('tetris-app-scores', Scores);
