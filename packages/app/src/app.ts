import { html, nothing, type TemplateResult } from 'lit';
import '@tetris-elements/board';
import '@tetris-elements/controls';
import { TetrisGame } from '@tetris-elements/game';
import { KeyLabels } from '@tetris-elements/part/key-labels';
import '@tetris-elements/preview';
import { isRunning, type GameState } from '@tetris-elements/protocol';
import '@tetris-elements/score';
import { cardHeader, cardStyles } from '@tetris-elements/ui/card';
import type { Context } from '@tetris-elements/ui/context';
import { Lazy } from '@tetris-elements/ui/lazy';
import { skin, skinStyles } from '@tetris-elements/ui/skin';
import { appStyles } from './app.styles.js';
import { chooser, chooserStyles } from './chooser.js';
import { launcher, notice, overlay, toolbar } from './fittings.js';
import type { DialogName, Screen } from './screen.js';

/**
 * The whole game in one tag. It is a `<tetris-game>` that brings its own parts, so it has the same attributes,
 * commands, state and events.
 *
 * @tag tetris-app
 * @slot logo - Replaces the title.
 * @slot board - Replaces `<tetris-board>`.
 * @csspart base - The box around all that the element shows.
 * @csspart card - The game's card.
 * @csspart header - The row with the title and the toolbar.
 * @csspart title - The title.
 * @csspart toolbar - The buttons beside the title.
 * @csspart menu - The buttons of the start area and of the pause.
 * @csspart button - Any button of the app's own. Each also has a name, such as `start`, `pause`, `home` or `quit`.
 * @csspart chooser - The choice of rules and mode.
 * @csspart launcher - The icon of the closed game.
 * @csspart notice - The trademark notice.
 * @csspart dialog - Any dialog.
 * @csspart board - The `<tetris-board>`. Its own parts keep their names.
 * @csspart preview - The `<tetris-preview>`. Its own parts begin with `preview-`.
 * @csspart score - The `<tetris-score>`. Its own parts begin with `score-`.
 * @csspart controls - The `<tetris-controls>`. Its own parts begin with `controls-`.
 * @cssprop --tetris-cell-size - The width of one cell. By default the app fits its container and the window.
 */
export class TetrisApp extends TetrisGame {
  static override styles = [skinStyles, cardStyles, appStyles, chooserStyles];

  private readonly keyLabels = new KeyLabels(this);
  private readonly dialogs = new Lazy(this, () => import('./dialogs.js'));
  private dialog: DialogName | null = null;
  private resumeOnClose = false;
  private shown: { state: GameState; context: Context } | null = null;

  constructor() {
    super();
    this.addEventListener('tetris-state', () => this.noticeState());
  }

  /** Moves focus to the board, closing any dialog, since a modal one would keep the focus. */
  override focus(options?: FocusOptions): void {
    if (this.state.status === 'playing') this.shadowRoot?.querySelector('tetris-dialog')?.close();
    super.focus(options);
  }

  protected override render(): TemplateResult {
    const { state, context } = this;
    const screen = this.screen;
    if (state.status === 'closed') return skin(context, launcher(screen));
    // Fetched as a round starts, so that its end and its questions don't wait for the network.
    const dialogs = this.dialog || state.status !== 'ready' ? this.dialogs.get() : undefined;
    const resting = state.status === 'ready' || (state.status === 'over' && !dialogs);
    return skin(
      context,
      html`<div class="card ${resting ? 'resting' : ''}" part="card">
          ${cardHeader('Tetris', toolbar(screen))}
          <div class="stage">
            ${overlay(screen, resting)}
            <slot name="board">
              <tetris-board part="board" exportparts=${BOARD_PARTS}></tetris-board>
            </slot>
          </div>
          <div class="panels" ?hidden=${resting && !showsRound(state)}>
            <tetris-preview part="preview" exportparts=${PREVIEW_PARTS}></tetris-preview>
            <tetris-score part="score" exportparts=${SCORE_PARTS}></tetris-score>
          </div>
          <tetris-controls
            view="pad"
            part="controls"
            exportparts=${CONTROLS_PARTS}
            ?hidden=${resting}
          ></tetris-controls>
          ${resting ? [chooser(screen), notice(screen)] : nothing}
        </div>
        ${dialogs?.dialogFor(this.dialog, screen)}`,
    );
  }

  private get screen(): Screen {
    return {
      state: this.state,
      t: this.context.t,
      keyLabels: this.keyLabels,
      send: (command) => this.send(command),
      open: (dialog) => {
        this.resumeOnClose = this.state.status === 'playing';
        this.send({ type: 'pause' });
        this.show(dialog);
      },
      close: () => {
        this.show(null);
        if (this.resumeOnClose) this.send({ type: 'resume' });
      },
    };
  }

  private show(dialog: DialogName | null): void {
    this.dialog = dialog;
    this.requestUpdate();
  }

  /** The parts follow the round by themselves; the app renders only when its layout or its words change. */
  private noticeState(): void {
    const { state, context, shown } = this;
    this.shown = { state, context };
    const before = shown?.state;
    if (state.status !== before?.status) {
      this.dialog = null;
      if (before && !isRunning(state) && state.status !== 'over') void this.keepFocus();
    }
    const sameLook = context === shown?.context && state.settings === before?.settings;
    if (state.status !== 'playing' || before?.status !== 'playing' || !sameLook) this.requestUpdate();
  }

  /** The button that ended a screen goes with it. Its focus passes to the main button of the next. */
  private async keepFocus(): Promise<void> {
    if (!this.matches(':focus-within')) return;
    this.requestUpdate();
    await this.updateComplete;
    this.shadowRoot!.querySelector<HTMLElement>('.menu button, .launcher')?.focus();
  }
}

/** Whether the start area has a round's figures to show. */
function showsRound(state: GameState): boolean {
  return state.loaded || state.piecesLeft !== null;
}

const prefixed = (prefix: string, names: string): string => names.replace(/[\w-]+/g, `$&:${prefix}-$&`);

const BLOCK_PARTS = 'block,block-i,block-o,block-t,block-s,block-z,block-j,block-l,block-x';
const BOARD_PARTS = `field,piece,ghost,flash,feat,${BLOCK_PARTS}`;
const PREVIEW_PARTS = `${prefixed('preview', 'next,hold,caption')},${BLOCK_PARTS}`;
const SCORE_PARTS = prefixed('score', 'figure,caption,value');
const CONTROLS_PARTS = prefixed('controls', 'button,key');
