import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Round } from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import { firstRoundToShow } from '../run-task.js';
import type { BotOptions, BotRun, Move } from '../run/index.js';
import { CHECK_ICON } from './icons.js';
import { roundsStyles } from './rounds.styles.js';
import './steps.js';
import { roundsText } from './summary.js';

/**
 * Which of its rounds a bot has won, and the steps of the one that is chosen.
 *
 * @internal
 * @element tetris-lab-rounds
 */
class LabRounds extends InternalElement {
  static override styles = [InternalElement.styles, roundsStyles];

  @property({ attribute: false }) rounds: readonly BotOptions[] = [];
  /** The rounds that were played, which may be fewer than all. */
  @property({ attribute: false }) runs?: readonly BotRun[] | undefined;
  /** Whether the code has changed since the run. */
  @property({ attribute: false }) isStale = false;
  @property({ attribute: false }) rerun?:
    ((round: Round, options: BotOptions) => Promise<Move | undefined>) | undefined;

  @state() private index = 0;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('runs') || changed.has('rounds')) this.index = firstRoundToShow(this.runs ?? []);
  }

  protected override render(): TemplateResult {
    const { rounds, runs, index } = this;
    return html`${rounds.length > 1 ? this.renderRounds() : nothing}
      <tetris-lab-steps
        .context=${this.context}
        .options=${rounds[index]!}
        .run=${runs?.[index]}
        .isStale=${this.isStale}
        .rerun=${this.rerun && this.rerunInRound}
      ></tetris-lab-steps>`;
  }

  private renderRounds(): TemplateResult {
    const { rounds, runs, t } = this;
    const hasPlayed = runs?.[0]?.round !== undefined;
    const title = hasPlayed
      ? roundsText(runs, rounds.length, t)
      : t.msg(str`Your bot must win ${rounds.length} rounds, each with other pieces.`, {
          id: 'lab.rounds.goal',
          desc: 'Before a run; the number is at least 2',
        });
    return html`<div class="rounds" part="rounds">
      <div role="status">${keyed(runs, html`<p id="title">${title}</p>`)}</div>
      ${
        hasPlayed
          ? html`<div class="buttons" role="group" aria-labelledby="title">
              ${rounds.map((_, index) => this.renderButton(index, runs[index]))}
            </div>`
          : nothing
      }
    </div>`;
  }

  private renderButton(index: number, run: BotRun | undefined): TemplateResult {
    const { msg } = this.t;
    const number = index + 1;
    const name = !run
      ? msg(str`Round ${number}: not played`, { id: 'lab.rounds.not-played', desc: 'Names a button' })
      : run.won
        ? msg(str`Round ${number}: won`, { id: 'lab.rounds.won', desc: 'Names a button' })
        : msg(str`Round ${number}: lost`, { id: 'lab.rounds.lost', desc: 'Names a button' });
    return html`<button
      class=${run?.won ? 'won' : ''}
      part="button round"
      aria-label=${name}
      title=${name}
      aria-pressed=${index === this.index}
      ?disabled=${!run}
      @click=${() => (this.index = index)}
    >
      ${number}${run ? icon(run.won ? CHECK_ICON : ICONS.close) : nothing}
    </button>`;
  }

  private readonly rerunInRound = (round: Round): Promise<Move | undefined> =>
    this.rerun!(round, this.rounds[this.index]!);
}

define('tetris-lab-rounds', LabRounds);
