import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { isRunning, type GameState } from '@tetris-elements/protocol';
import '@tetris-elements/saves';
import '@tetris-elements/sound';
import { isClassic } from '@tetris-elements/tetris-ui';
import { fullScreenButton, pauseButton } from '@tetris-elements/tetris-ui/card';
import { define } from '@tetris-elements/ui/page';
import { iconButton, ICONS, menuNames } from '@tetris-elements/ui/widgets';
import { AppPart } from './app-part.js';
import { offers } from './offer.js';
import { toolbarStyles } from './toolbar.styles.js';

/** Whether the toolbar of a round has at most three buttons. Pause and Home are always there. */
export function hasFewTools(state: GameState, inWindow: boolean): boolean {
  return (
    [offers(state, 'sound'), offers(state, 'save'), offers(state, 'quit') || inWindow].filter(Boolean)
      .length < 2
  );
}

/**
 * The buttons beside the title.
 *
 * @internal
 * @element tetris-app-toolbar
 * @fires home - The player has pressed Home.
 * @fires quit - The player has pressed Quit.
 * @fires close - The player has pressed Close.
 */
class Toolbar extends AppPart {
  static override styles = [AppPart.styles, toolbarStyles];

  @property({ type: Boolean }) standalone = false;
  /** A window needs a way out, so Close takes the place of a Quit that the page has left out. */
  @property({ type: Boolean }) inWindow = false;

  protected override render(): TemplateResult {
    const { game, state, t } = this;
    const offersFullScreen = this.standalone && !(state.status === 'playing' && isClassic(state));
    const homeButton = iconButton('home', menuNames(t).home, ICONS.home, () =>
      this.dispatchEvent(new Event('home')),
    );
    // The full screen button comes first, so that no other button moves when it hides.
    return html`<div class=${isRunning(state) || state.status === 'over' ? 'in-round' : ''}>
      ${fullScreenButton(game, offersFullScreen)}
      ${offers(state, 'sound') ? html`<tetris-sound exportparts="button,mute"></tetris-sound>` : nothing}
      ${isRunning(state) ? pauseButton(game) : nothing}
      ${offers(state, 'save') ? html`<tetris-saves view="button" exportparts="button,save,message"></tetris-saves>` : nothing}
      ${isRunning(state) || state.loaded ? homeButton : nothing} ${this.exitButton()}
    </div>`;
  }

  private exitButton(): unknown {
    const { t } = this;
    const button = (name: string, label: string): TemplateResult =>
      html`<span class="quit"
        >${iconButton(name, label, ICONS.close, () => this.dispatchEvent(new Event(name)))}</span
      >`;
    if (offers(this.state, 'quit'))
      return button('quit', t.msg('Quit', { id: 'app.quit', desc: 'Button that closes the game' }));
    return this.inWindow ? button('close', menuNames(t).close) : nothing;
  }
}

define('tetris-app-toolbar', Toolbar);
