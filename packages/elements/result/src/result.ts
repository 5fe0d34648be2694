import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import {
  actionForKey,
  GameLink,
  playerStart,
  type Coordinator,
  type Status,
} from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { actionNames, endingOf, opponentName } from '@tetris-elements/tetris-ui/names';
import {
  freshEntryOf,
  hasScoreList,
  offerReplay,
  recordResult,
  steersPiece,
} from '@tetris-elements/tetris-ui/scores';
import { fullStats, statsStyles } from '@tetris-elements/tetris-ui/stats';
import { chartStyles } from '@tetris-elements/ui/charts';
import { detailsStyles, ResultFrame, resultStyles, type Ending } from '@tetris-elements/ui/result';
import { NameEntry, nameEntryStyles } from '@tetris-elements/ui/scores';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { Review } from './review.js';
import { reviewStyles } from './review.styles.js';
import { roundChart } from './round-chart.js';

/**
 * Says how a round has ended, draws it beside the player's best, asks for a name if it has entered the high scores,
 * and offers the ways on. Until a round is over it shows nothing. It stays within its own box and blocks nothing around it.
 *
 * @tag tetris-result
 * @attr {boolean} watchable - Offers the round's replay.
 * @fires {CustomEvent<{replay: Replay}>} tetris-watch - The player wants to watch the round. Give the replay to a `<tetris-replay>`.
 * @slot actions - The page's own buttons, such as "Next". They stand before ours.
 * @slot - The same, for children that name no slot.
 * @csspart dialog - The box. It holds `dialog-heading` and `dialog-close`.
 * @csspart result - The figures.
 * @csspart details - The `chart` of the round and its `stats`. Where room is short, the button `fold` shows them.
 * @csspart unranked - The note on a round that was played with help.
 * @csspart entry - The panel of the name entry. It holds `placing` and `name-field`.
 * @csspart button - Any button. Each is also `again`, `leave`, `watch`, `undo`, `next-level`, `fold`, `confirm` or `retry`.
 */
export class TetrisResult extends GamePart {
  static override styles = [
    skinStyles,
    nameEntryStyles,
    resultStyles,
    detailsStyles,
    chartStyles,
    statsStyles,
    reviewStyles,
  ];

  @property({ type: Boolean }) watchable = false;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ outcome, fixed, settings, again, task }) => [outcome, fixed, (again ?? settings).mode, task],
    onState: (state) => {
      this.review.follow(this.link.game, state?.outcome ?? null);
      this.noticeStatus(state?.status);
    },
    onResult: (result) => recordResult(this.link.game!, result),
    onKeyAfterRound: (event) => this.takeLetter(event),
  });

  private readonly frame = new ResultFrame(this);
  private readonly nameEntry = new NameEntry(this, () => this.focus());
  private readonly review = new Review(this);
  private status?: Status;

  /** Moves focus to the result, where Enter plays again. */
  override focus(): void {
    this.frame.focus();
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { game, state } = this.link;
    if (!game || state?.status !== 'over' || !state.outcome) return skin(context, nothing);
    const { t } = context;
    const entry = freshEntryOf(game);
    const ending: Ending = {
      ...endingOf(state, state.outcome, t),
      // The first score of a list has beaten nothing.
      isRecord: entry?.placing?.place === 1 && this.review.hasBest,
      details: state.stats && html`${roundChart(this.review, state.mode, t)}${fullStats(t, state)}`,
      extra: html`${this.nameEntry.render(t, entry)}${state.assisted && hasScoreList(state) ? unrankedNote(t) : nothing}`,
      actions: html`<slot name="actions"></slot><slot></slot> ${this.undoButton(game, t)}
        ${this.nextLevelButton(game, t)} ${this.watchButton(game, t)}`,
      takeLetter: (event) => this.takeLetter(event),
      shortcut: (code) => this.shortcutFor(game, code),
      again: () => this.playAgain(game),
      leave: () => this.leave(game),
    };
    return skin(context, keyed(state.outcome, this.frame.render(t, ending)));
  }

  private takeLetter(event: KeyboardEvent): boolean {
    return this.nameEntry.takeLetter(event, steersPiece(this.link.state!, event));
  }

  private shortcutFor(game: Coordinator, code: string): (() => void) | undefined {
    const { keyboard, settings, undoable } = game.state;
    const action = keyboard === 'off' ? undefined : actionForKey(settings.keys, code);
    if (action === 'restart') return () => this.playAgain(game);
    return action === 'undo' && undoable ? this.undo : undefined;
  }

  private playAgain({ state }: Coordinator): void {
    this.link.send(playerStart(state));
  }

  private readonly undo = (): void => this.link.send({ type: 'undo' });

  private undoButton({ state }: Coordinator, t: Translator): unknown {
    return state.undoable ? this.actionButton('undo', actionNames(t).undo, this.undo) : nothing;
  }

  /** After a match that was won, unless the page has fixed the level. */
  private nextLevelButton(game: Coordinator, t: Translator): unknown {
    const { opponent, outcome, fixed, settings, again } = game.state;
    const level = outcome!.won && opponent?.level;
    const canChooseLevel = (again ?? settings).mode === 'versus' && !fixed.includes('opponent');
    if (!level || level === TOP_OPPONENT || !canChooseLevel) return nothing;
    const label = t.msg(str`On to ${opponentName(level + 1, t)}`, {
      id: 'result.next-level',
      desc: 'Button; the next opponent’s name follows',
    });
    const play = (): void => {
      this.link.send({ type: 'configure', settings: { opponent: level + 1 } });
      this.playAgain(game);
    };
    return this.actionButton('next-level', label, play);
  }

  private watchButton({ replay }: Coordinator, { msg }: Translator): unknown {
    if (!this.watchable || !replay) return nothing;
    const label = msg('Watch', { id: 'app.watch', desc: 'Button that plays the round again as a replay' });
    return this.actionButton('watch', label, () => offerReplay(this, replay));
  }

  private actionButton(part: string, label: string, act: () => void): TemplateResult {
    return html`<button part="button ${part}" aria-disabled=${this.frame.disabled} @click=${act}>
      ${label}
    </button>`;
  }

  private noticeStatus(status: Status | undefined): void {
    const before = this.status;
    this.status = status;
    if (status === before) return;
    if (status === 'over' && before === 'playing') this.frame.arrive(this.link.game!.hasKeys ?? false);
    else this.frame.stopWaiting();
  }

  /** The focus would go with the button. */
  private leave(game: Coordinator): void {
    this.link.send({ type: 'abort' });
    if (this.matches(':focus-within')) game.focus({ preventScroll: true });
  }
}

function unrankedNote({ msg }: Translator): TemplateResult {
  return html`<p class="caption unranked" part="unranked">
    ${msg('A practice round: it doesn’t enter the high scores.', {
      id: 'result.unranked',
      desc: 'After a round with undo, or one that began in a replay',
    })}
  </p>`;
}
