import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { GameLink } from '@tetris-elements/protocol';
import { GamePart, isReplay } from '@tetris-elements/tetris-ui';
import {
  blocksOf,
  blockStyles,
  layerStyles,
  markStyles,
  meter,
  meterStyles,
  Sprite,
} from '@tetris-elements/tetris-ui/blocks';
import { KeyLabels, pausedText, restartWarningText } from '@tetris-elements/tetris-ui/names';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { boardStyles } from './board.styles.js';
import { description } from './description.js';
import { beatsLeft, countdown, lockEffects } from './effects.js';
import { effectStyles } from './effects.styles.js';
import { GestureController } from './gesture-controller.js';
import { hintLayer } from './hint.js';
import { hintStyles } from './hint.styles.js';
import { LockEffectController, shake, type LockEffect } from './lock-effect.js';

/** The piece and its ghost are not among these, so a move renders no template. */
const SHOWN_FIELDS = [
  'status',
  'rules',
  'saving',
  'restartAsked',
  'board',
  'settings',
  'keyboard',
  'hint',
  'outlook',
  'incoming',
] as const;

/**
 * The board is the playing field, with the blocks and the falling piece. It takes the keyboard focus for its game.
 * During play, a drag on it moves the piece, a tap turns it and a flick drops it.
 *
 * @tag tetris-board
 * @csspart field - The ten by twenty cells.
 * @csspart piece - The falling piece.
 * @csspart ghost - The outline of where the falling piece would land.
 * @csspart target - Where a hint says that the falling piece should go.
 * @csspart advice - The text of a hint.
 * @csspart block - Any block. Each is also `block-i`, `block-o` and so on.
 * @csspart meter - In `versus`, the bar of the rows that wait to rise.
 * @csspart flash - The short light on a locking piece or a clearing row.
 * @csspart feat - The name of a T-spin, a combo and the like.
 * @csspart trail - The streak behind a dropped piece.
 * @csspart burst - The sparks of cleared rows.
 * @csspart level-up - The banner of a new level.
 * @csspart countdown - The 3, 2, 1 before a round.
 * @csspart paused - The text on the field during a pause.
 * @cssprop {<length>} --tetris-cell-size - The width of one cell. By default it is `min(1.7em, 4.4svh)`, or what fits a `<tetris-layout>` around the board.
 */
export class TetrisBoard extends GamePart {
  static override styles = [
    baseStyles,
    blockStyles,
    layerStyles,
    markStyles,
    meterStyles,
    boardStyles,
    effectStyles,
    hintStyles,
  ];

  @state() private lockEffect: LockEffect | null = null;

  @query('.frame') private readonly frame!: HTMLElement;

  protected readonly link: GameLink = new GameLink(this, {
    isField: true,
    watch: (state) => [...SHOWN_FIELDS.map((field) => state[field]), beatsLeft(state)],
    onState: (state) => {
      this.piece.show(state?.piece ?? null);
      this.ghost.show(state?.ghost ?? null);
      this.effects.handleState(state);
    },
    on: { 'tetris-lock': (lock) => this.effects.handleLock(lock) },
  });

  private readonly piece = new Sprite('piece');
  private readonly ghost = new Sprite('ghost');
  private readonly gestures = new GestureController(this.link);
  private readonly keyLabels = new KeyLabels(this);
  private readonly effects = new LockEffectController((effect) => (this.lockEffect = effect));

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    // With this role a screen reader passes the arrow keys on.
    this.setAttribute('role', 'application');
  }

  protected override render(): TemplateResult {
    const { state } = this.link;
    const { t } = this.context;
    // What comes and goes is inside a layer. For a new child of the field itself, Chromium would lay out the whole page.
    return baseBox(
      this.context,
      html`<div
        class="frame ${state?.rules ?? ''} ${state?.settings.marks ? 'marks' : ''}"
        aria-hidden="true"
      >
        <div class="field" part="field">
          <div class="blocks layer">${blocksOf(state?.board ?? [])}</div>
          <div class="layer">
            ${state ? hintLayer(state, t) : nothing} ${this.ghost.element} ${this.piece.element}
            ${meter(state?.incoming ?? 0)} ${lockEffects(this.lockEffect, t)}
            ${state ? countdown(beatsLeft(state), t) : nothing} ${this.gestureLayer()} ${this.pauseNote()}
          </div>
        </div>
      </div>`,
    );
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.has('lockEffect') && this.lockEffect) shake(this.frame, this.lockEffect);
    this.describe();
  }

  private describe(): void {
    const { t } = this.context;
    const about = description(this.link.state, this.keyLabels, t);
    this.setAttribute(
      'aria-label',
      t.msg('Tetris field', { id: 'board.name', desc: 'Name of the playing field' }),
    );
    if (about) this.setAttribute('aria-description', about);
    else this.removeAttribute('aria-description');
  }

  /** The layer is there only during play, so at any other time a swipe on the field scrolls the page. */
  private gestureLayer(): unknown {
    const { link } = this;
    const { handlePointer } = this.gestures;
    if (link.state?.status !== 'playing' || isReplay(link.game)) return nothing;
    return html`<div
      class="layer gestures"
      @pointerdown=${handlePointer}
      @pointermove=${handlePointer}
      @pointerup=${handlePointer}
      @pointercancel=${handlePointer}
      @contextmenu=${handlePointer}
    ></div>`;
  }

  /** A paused game's field is empty, and would look broken. A paused replay still shows its round. */
  private pauseNote(): unknown {
    const { state } = this.link;
    if (state?.status !== 'paused' || state.saving || state.piece) return nothing;
    const { t } = this.context;
    return html`<p class="paused" part="paused">
      ${pausedText(t)}${state.restartAsked ? html`<small>${restartWarningText(t)}</small>` : nothing}
    </p>`;
  }
}
