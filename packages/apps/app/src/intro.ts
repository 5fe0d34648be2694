import { html, nothing, type TemplateResult } from 'lit';
import { str } from '@tetris-elements/i18n';
import type { Action } from '@tetris-elements/protocol';
import { KeyLabels } from '@tetris-elements/tetris-ui/names';
import { define } from '@tetris-elements/ui/page';
import { AppPart } from './app-part.js';
import { introStyles } from './intro.styles.js';

/**
 * All that a new player needs to know, shown for the first pieces of their first round.
 *
 * @internal
 * @element tetris-app-intro
 */
class Intro extends AppPart {
  static override styles = [AppPart.styles, introStyles];

  private readonly keyLabels = new KeyLabels(this);

  protected override render(): TemplateResult {
    const { state, t } = this;
    const { msg } = t;
    const key = (action: Action): string => this.keyLabels.ofAction(action, state, t)[0] ?? '–';
    const [left, right, turn, drop] = [key('left'), key('right'), key('rotate-right'), key('hard-drop')];
    const byKeys = msg(
      str`Move with ${left} and ${right}, turn with ${turn}, drop with ${drop}. Or use the buttons.`,
      { id: 'hint.keys', desc: 'Hint in the first round; the placeholders are keys' },
    );
    const byTouch = msg('Drag to move, tap to turn. Or use the buttons.', {
      id: 'hint.touch',
      desc: 'Hint in the first round, on a touch screen',
    });
    return html`<p part="hint">
      <b>${msg('Fill whole rows!', { id: 'hint.goal', desc: 'Hint in the first round' })}</b>
      ${state.keyboard === 'off' ? nothing : html`<span class="by-keys">${byKeys}</span>`}
      <span class="by-touch">${byTouch}</span>
    </p>`;
  }
}

define('tetris-app-intro', Intro);
