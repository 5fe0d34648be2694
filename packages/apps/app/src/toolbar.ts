import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { isRunning } from '@tetris-elements/protocol';
import '@tetris-elements/saves';
import '@tetris-elements/sound';
import { isClassic } from '@tetris-elements/tetris-ui';
import { fullScreenButton, pauseButton } from '@tetris-elements/tetris-ui/card';
import { define } from '@tetris-elements/ui/page';
import { iconButton, ICONS, menuNames } from '@tetris-elements/ui/widgets';
import { AppPart } from './app-part.js';
import { toolbarStyles } from './toolbar.styles.js';

/**
 * The buttons beside the title.
 *
 * @internal
 * @element tetris-app-toolbar
 * @fires home - The player has pressed Home.
 * @fires quit - The player has pressed Quit.
 */
class Toolbar extends AppPart {
  static override styles = [AppPart.styles, toolbarStyles];

  @property({ type: Boolean }) standalone = false;

  protected override render(): TemplateResult {
    const { game, state, t } = this;
    const offersFullScreen = this.standalone && !(state.status === 'playing' && isClassic(state));
    const quitName = t.msg('Quit', { id: 'app.quit', desc: 'Button that closes the game' });
    const homeButton = iconButton('home', menuNames(t).home, ICONS.home, () =>
      this.dispatchEvent(new Event('home')),
    );
    const quitButton = iconButton('quit', quitName, ICONS.close, () => this.dispatchEvent(new Event('quit')));
    // The full screen button comes first, so that no other button moves when it hides.
    return html`<div class=${isRunning(state) || state.status === 'over' ? 'in-round' : ''}>
      ${fullScreenButton(game, offersFullScreen)}
      <tetris-sound exportparts="button,mute"></tetris-sound>
      ${isRunning(state) ? pauseButton(game) : nothing}
      <tetris-saves view="button" exportparts="button,save,message"></tetris-saves>
      ${isRunning(state) || state.loaded ? homeButton : nothing}
      <span class="quit">${quitButton}</span>
    </div>`;
  }
}

define('tetris-app-toolbar', Toolbar);
