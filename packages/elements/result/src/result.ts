import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { MODES, TOP_OPPONENT } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import {
  GameLink,
  playerStart,
  type Coordinator,
  type Outcome,
  type Status,
} from '@tetris-elements/protocol';
import { GamePart, resultShortcut } from '@tetris-elements/tetris-ui';
import { actionNames, resultSummaryOf, opponentName } from '@tetris-elements/tetris-ui/names';
import {
  currentEntryOf,
  followScoreStore,
  hasScoreList,
  requestReplay,
  recordResult,
  isPieceKey,
} from '@tetris-elements/tetris-ui/scores';
import { fullStats } from '@tetris-elements/tetris-ui/stats';
import { playEnded, type PlayEnd, type ResultDialog, type ResultView } from '@tetris-elements/ui/result';
import { renderOnChange } from '@tetris-elements/ui/stored';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import type { MenuItem } from '@tetris-elements/ui/widgets';
import { resultStyles } from './result.styles.js';
import './round-chart.js';

/**
 * The result tells the player how a round has ended, and offers to play again. A chart compares the round with the
 * best one so far. If the round has entered the high scores, the element asks for a name. Until a round is over it
 * shows nothing. It stays within its own box and blocks nothing around it.
 *
 * @tag tetris-result
 * @attr {boolean} watchable - Offers the round's replay.
 * @fires {CustomEvent<{replay: Replay}>} tetris-watch - The player wants to watch the round. Give the replay to a `<tetris-replay>`.
 * @slot actions - The page's own buttons, such as "Next". They come before ours.
 * @slot - Children that name no slot. They stand with the `actions`, before our buttons.
 * @csspart dialog - The box. It holds `dialog-heading` and `dialog-close`.
 * @csspart result - The figures.
 * @csspart details - The `chart` of the round and its `stats`. Where room is short, the button `fold` shows them.
 * @csspart unranked - The note on a round that was played with help.
 * @csspart entry - The panel of the name entry. It holds `placing`, `name-field`, and with a `scoreStore` a `notice`.
 * @csspart button - Any button. Each is also `again`, `leave`, `watch`, `undo`, `next-level`, `fold`, `confirm` or `retry`.
 */
export class TetrisResult extends GamePart {
  static override styles = [baseStyles, resultStyles];

  @property({ type: Boolean }) watchable = false;

  @state() private playEnd?: PlayEnd;
  /** The last outcome whose list is known to have had a score before it. */
  @state() private outcomeWithBest?: Outcome;

  @query('tetris-result-dialog') private readonly dialog!: ResultDialog | null;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ outcome, fixed, settings, again, task, offer }) => [
      outcome,
      fixed,
      (again ?? settings).mode,
      task,
      offer,
    ],
    onState: (state) => this.handleStatus(state?.status),
    onResult: (result) => recordResult(this.link.game!, result),
    onKeyAfterRound: (event) => this.dialog?.typeLetter(event) ?? false,
  });

  private status?: Status;

  constructor() {
    super();
    renderOnChange(this, () => this.link.game && currentEntryOf(this.link.game));
    followScoreStore(this, () => this.link.game);
  }

  /** Moves focus to the result, where Enter plays again. */
  override focus(): void {
    this.dialog?.focus();
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { game, state } = this.link;
    if (!game || state?.status !== 'over' || !state.outcome) return baseBox(context, nothing);
    const { t } = context;
    const { outcome } = state;
    const entry = currentEntryOf(game);
    const view: ResultView = {
      ...resultSummaryOf(state, outcome, t),
      // The first score of a list has beaten nothing.
      isRecord: entry?.place === 1 && this.outcomeWithBest === outcome,
      hasDetails: !!state.stats,
      entry,
      isPlayKey: (event) => isPieceKey(game.state, event),
      shortcut: (code) =>
        resultShortcut(game.state, code, { restart: () => this.playAgain(game), undo: this.undo }),
      actions: [this.undoAction(game, t), this.nextLevelAction(game, t), this.watchAction(game, t)].flat(),
      again: () => this.playAgain(game),
      leave: () => this.leave(game),
    };
    const chart = html`<tetris-round-chart
      .context=${context}
      .game=${game}
      @best-found=${() => (this.outcomeWithBest = outcome)}
    ></tetris-round-chart>`;
    const dialog = html`<tetris-result-dialog .context=${context} .view=${view} .playEnd=${this.playEnd}>
      <div slot="details">${state.stats && [chart, fullStats(t, state)]}</div>
      ${state.assisted && hasScoreList(state) ? unrankedNote(t) : nothing}
      <slot name="actions" slot="actions"></slot><slot slot="actions"></slot>
    </tetris-result-dialog>`;
    return baseBox(context, keyed(outcome, dialog));
  }

  private playAgain({ state }: Coordinator): void {
    this.link.send(playerStart(state));
  }

  private readonly undo = (): void => this.link.send({ type: 'undo' });

  private undoAction({ state }: Coordinator, t: Translator): MenuItem[] {
    return state.undoable ? [{ name: 'undo', label: actionNames(t).undo, choose: this.undo }] : [];
  }

  /** It is offered after a won match, unless the page has fixed the level. */
  private nextLevelAction(game: Coordinator, t: Translator): MenuItem[] {
    const { opponent, outcome, fixed, settings, again } = game.state;
    const level = outcome!.won && opponent?.level;
    const canChooseLevel = MODES[(again ?? settings).mode].match && !fixed.includes('opponent');
    if (!level || level === TOP_OPPONENT || !canChooseLevel) return [];
    const label = t.msg(str`On to ${opponentName(level + 1, t)}`, {
      id: 'result.next-level',
      desc: 'Button; the next opponent’s name follows',
    });
    const play = (): void => {
      this.link.send({ type: 'configure', settings: { opponent: level + 1 } });
      this.playAgain(game);
    };
    return [{ name: 'next-level', label, choose: play }];
  }

  private watchAction({ replay }: Coordinator, { msg }: Translator): MenuItem[] {
    if (!this.watchable || !replay) return [];
    const label = msg('Watch', { id: 'app.watch', desc: 'Button that plays the round again as a replay' });
    return [{ name: 'watch', label, choose: () => requestReplay(this, replay) }];
  }

  private handleStatus(status: Status | undefined): void {
    if (status === this.status) return;
    const followsPlay = status === 'over' && this.status === 'playing';
    this.playEnd = followsPlay ? playEnded(this.link.game!.hasKeys ?? false) : undefined;
    this.status = status;
  }

  /** The game takes the focus, because the focused button is about to be removed. */
  private leave(game: Coordinator): void {
    this.link.send({ type: 'abort' });
    if (this.matches(':focus-within')) game.focus({ preventScroll: true });
  }
}

function unrankedNote({ msg }: Translator): TemplateResult {
  return html`<p slot="extra" class="caption unranked" part="unranked">
    ${msg('A practice round: it doesn’t enter the high scores.', {
      id: 'result.unranked',
      desc: 'After a round with undo, or one that began in a replay',
    })}
  </p>`;
}
