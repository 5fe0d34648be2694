import { html, nothing, type TemplateResult } from 'lit';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import { opponentName } from '@tetris-elements/tetris-ui/names';
import { hasScoreList } from '@tetris-elements/tetris-ui/scores';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon } from '@tetris-elements/ui/widgets';
import { AppPart } from '../app-part.js';
import { BestScores } from './best-scores.js';
import { opponentChoiceStyles } from './opponent-choice.styles.js';

const NO_BREAK_SPACE = '\u00a0';
const MINUS_ICON = 'M6 12h12';
const PLUS_ICON = 'M6 12h12M12 6v12';

/**
 * The level of the next match, and the highest that has been beaten on this computer.
 *
 * @internal
 * @element tetris-app-opponent-choice
 * @fires pointer-choice - A button has been pressed with a mouse or a finger.
 */
class OpponentChoice extends AppPart {
  static override styles = [AppPart.styles, opponentChoiceStyles];

  private readonly bestScores = new BestScores(this);

  protected override render(): TemplateResult {
    const { state, t } = this;
    const { msg } = t;
    const level = state.settings.opponent;
    const weaker = msg('Weaker opponent', { id: 'chooser.weaker', desc: 'Button' });
    const stronger = msg('Stronger opponent', { id: 'chooser.stronger', desc: 'Button' });
    return html`<div
      class="opponent-choice panel"
      part="opponent-choice"
      role="group"
      aria-label=${opponentName(null, t)}
    >
      ${this.levelButton('weaker', weaker, MINUS_ICON, level - 1)}
      <output>${dynamicText(opponentName(level, t))}</output>
      ${this.levelButton('stronger', stronger, PLUS_ICON, level + 1)}
      ${hasScoreList(state) ? html`<p class="caption">${dynamicText(this.beatenText())}</p>` : nothing}
    </div>`;
  }

  private levelButton(name: string, label: string, path: string, opponent: number): unknown {
    if (this.state.fixed.includes('opponent')) return nothing;
    const exists = opponent >= 1 && opponent <= TOP_OPPONENT;
    const choose = ({ detail: isByPointer }: MouseEvent): void => {
      if (exists) this.game.send({ type: 'configure', settings: { opponent } });
      if (isByPointer) this.dispatchEvent(new Event('pointer-choice', { bubbles: true }));
    };
    return html`<button
      part="button ${name}"
      aria-label=${label}
      title=${label}
      aria-disabled=${!exists}
      data-every-press
      @click=${choose}
    >
      ${icon(path)}
    </button>`;
  }

  private beatenText(): string {
    const { msg } = this.t;
    const beaten = this.bestScores.of(this.game).versus?.replaceAll(' ', NO_BREAK_SPACE);
    if (!beaten)
      return msg('None beaten yet', {
        id: 'chooser.none-beaten',
        desc: 'No match against the computer has been won',
      });
    return msg(str`Strongest beaten: ${beaten}`, {
      id: 'chooser.beaten',
      desc: 'The name of a level follows, such as Bot 3',
    });
  }
}

define('tetris-app-opponent-choice', OpponentChoice);
