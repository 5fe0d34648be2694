import { html, type TemplateResult } from 'lit';
import { blocksOf } from '@tetris-elements/tetris-ui/blocks';
import { define } from '@tetris-elements/ui/page';
import { baseBox } from '@tetris-elements/ui/theme';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { AppPart } from '../app-part.js';
import { tileStyles } from './tile.styles.js';

/** A T above the gap that it fits. */
const PICTURE = ['....TTT....', 'I....T.....', 'IL.....OOS.', 'ILZZ...OOSS', 'ILLZZ.IIIIS'];

/**
 * The icon that stands on the page in place of the app, and opens it large.
 *
 * @internal
 * @element tetris-app-tile
 */
class Tile extends AppPart {
  static override styles = [AppPart.styles, tileStyles];

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.renderRoot.querySelector('button')?.focus(options);
  }

  protected override render(): TemplateResult {
    const { msg } = this.t;
    const label =
      this.state.status === 'paused'
        ? msg('Resume Tetris', { id: 'app.launcher-resume', desc: 'Label of the game’s icon in a pause' })
        : msg('Play Tetris', { id: 'app.launcher', desc: 'Label of the icon that opens the game large' });
    return baseBox(
      this.context,
      html`<button part="launcher" aria-haspopup="dialog" @click=${() => this.game.send({ type: 'open' })}>
        <span class="blocks" part="launcher-picture">${blocksOf(PICTURE)}</span>
        <span class="label" part="launcher-label">${icon(ICONS.play)}${dynamicText(label)}</span>
      </button>`,
    );
  }
}

define('tetris-app-tile', Tile);
