import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { blocksOf, blockStyles } from '@tetris-elements/part/blocks';
import { GamePart } from '@tetris-elements/part/part';
import { GameLink, type Lock } from '@tetris-elements/protocol';
import { Lazy } from '@tetris-elements/ui/lazy';
import { skinStyles } from '@tetris-elements/ui/skin';
import './board.de.js';
import { boardStyles } from './board.styles.js';
import type { Description } from './description.js';
import { Sprite } from './sprite.js';

/**
 * The field, with the falling piece and its ghost. It takes the focus for its game. During play, a drag on it
 * moves the piece, a tap turns it and a flick drops it.
 *
 * @tag tetris-board
 * @csspart field - The ten by twenty cells.
 * @csspart piece - The falling piece.
 * @csspart ghost - The outline of where it would land.
 * @csspart block - Any block. Each is also `block-i`, `block-o` and so on.
 * @csspart flash - The short light on a locking piece or a clearing row.
 * @csspart feat - The name of a T-spin, a combo and the like.
 * @cssprop --tetris-cell-size - The width of one cell.
 */
export class TetrisBoard extends GamePart {
  static override styles = [skinStyles, blockStyles, boardStyles];

  private readonly piece = new Sprite('piece');
  private readonly ghost = new Sprite('ghost');
  private readonly inPlay = new Lazy(this, () => import('./in-play.js'));
  private description?: Description;
  private lastLock: Lock | null = null;

  private readonly gameListeners = {
    // The description should be there before the focus gets as far as the board.
    focusin: () => void this.inPlay.load(),
    'tetris-lock': (lock: Lock) => {
      if (this.link.state?.status === 'playing') this.lastLock = lock;
      this.requestUpdate();
    },
  };

  protected readonly link: GameLink = new GameLink(this, {
    isField: true,
    watch: ({ status, board, settings, keyboard }) => [status, board, settings, keyboard],
    onState: (state) => {
      this.piece.show(state?.piece ?? null);
      this.ghost.show(state?.ghost ?? null);
      if (state?.status !== 'playing') this.lastLock = null;
    },
    on: this.gameListeners,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    // With this role a screen reader passes the arrow keys on.
    this.role = 'application';
  }

  protected override updated(): void {
    this.ariaLabel = this.context.t.msg('Tetris field', {
      id: 'board.name',
      desc: 'Name of the playing field',
    });
  }

  protected content(t: Translator): TemplateResult {
    const { state } = this.link;
    const playing = state?.status === 'playing';
    const inPlay = playing || state?.settings.marks ? this.inPlay.get() : this.inPlay.module;
    this.description ??= inPlay && new inPlay.Description(this, this.link);
    return html`<div class="frame ${state?.settings.marks ? 'marks' : ''}" aria-hidden="true">
      <div class="field" part="field">
        <div class="blocks layer">${blocksOf(state?.board ?? [])}</div>
        ${this.ghost.element} ${this.piece.element}
        ${playing ? [inPlay?.effectsOf(this.lastLock, t), inPlay?.gestureLayer(this.link)] : ''}
      </div>
    </div>`;
  }
}
