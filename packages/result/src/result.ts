import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '@tetris-elements/i18n';
import { GameLink, type Coordinator, type Status } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { freshEntryOf, offerReplay, recordResult } from '@tetris-elements/tetris-ui/scores';
import { ResultFrame, resultStyles, type Ending } from '@tetris-elements/ui/result';
import { NameEntry, nameEntryStyles } from '@tetris-elements/ui/scores';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { endingOf } from './ending.js';

/**
 * Says how a round has ended, asks for a name if it has entered the high scores, and offers the ways on. Until a
 * round is over it shows nothing. It stays within its own box and blocks nothing around it.
 *
 * @tag tetris-result
 * @attr {boolean} watchable - Offers the round's replay.
 * @fires {CustomEvent<{replay: Replay}>} tetris-watch - The player wants to watch the round. Give the replay to a `<tetris-replay>`.
 * @slot actions - The page's own buttons, such as "Next". They stand before ours.
 * @slot - The same, for children that name no slot.
 * @csspart dialog - The box. It holds `dialog-heading` and `dialog-close`.
 * @csspart result - The figures.
 * @csspart entry - The panel of the name entry. It holds `placing` and `name-field`.
 * @csspart button - Any button. Each is also `again`, `leave`, `watch`, `confirm` or `retry`.
 */
export class TetrisResult extends GamePart {
  static override styles = [skinStyles, nameEntryStyles, resultStyles];

  @property({ type: Boolean }) watchable = false;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ outcome }) => [outcome],
    onState: (state) => this.noticeStatus(state?.status),
    onResult: (result) => recordResult(this.link.game!, result),
  });

  private readonly frame = new ResultFrame(this);
  private readonly nameEntry = new NameEntry(this);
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
    const ending: Ending = {
      ...endingOf(state, state.outcome, t),
      extra: this.nameEntry.render(t, freshEntryOf(game)),
      actions: html`<slot name="actions"></slot
        ><slot></slot>${this.watchable ? this.watchButton(game, t) : nothing}`,
      again: () => this.link.send({ type: 'start' }),
      leave: () => this.leave(game),
    };
    return skin(context, keyed(state.outcome, this.frame.render(t, ending)));
  }

  private watchButton({ replay }: Coordinator, { msg }: Translator): unknown {
    if (!replay) return nothing;
    const offer = (): void => offerReplay(this, replay);
    return html`<button part="button watch" aria-disabled=${this.frame.disabled} @click=${offer}>
      ${msg('Watch', { id: 'app.watch', desc: 'Button that plays the round again as a replay' })}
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
