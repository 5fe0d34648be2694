import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { viewOf } from '@tetris-elements/bots';
import { ROUND_FIELD_NAMES, startRound, type Round } from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import { actionNames } from '@tetris-elements/tetris-ui/names';
import { InternalElement } from '@tetris-elements/ui/element';
import { consumeKey, consumeKeysOfControls, isShortcut } from '@tetris-elements/ui/input';
import { define, nothingHasFocus, windowOf } from '@tetris-elements/ui/page';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { icon, iconButton, ICONS } from '@tetris-elements/ui/widgets';
import '../output/index.js';
import { problemText, type BotOptions, type BotRun } from '../run/index.js';
import './position.js';
import type { Rerun } from './rerun.js';
import { StepController } from './step-controller.js';
import { stepsStyles } from './steps.styles.js';
import { goalLine, summary } from './summary.js';
import { indexIn, placementText } from './values.js';

const STEP_KEYS: Record<string, number> = { ',': -1, '.': 1 };
const STEP_KEYS_ON_BUTTON: Record<string, number> = { ...STEP_KEYS, ArrowLeft: -1, ArrowRight: 1 };

/**
 * What a bot did in a round, piece by piece. Before a run it shows the round's start.
 *
 * @internal
 * @element tetris-lab-steps
 */
class LabSteps extends InternalElement {
  static override styles = [InternalElement.styles, visuallyHiddenStyles, stepsStyles];

  /** They must be valid options of a round. */
  @property({ attribute: false }) options: BotOptions = {};
  @property({ attribute: false }) run?: BotRun | undefined;
  /** Whether the code has changed since the run. */
  @property({ attribute: false }) isStale = false;
  @property({ attribute: false }) rerun?: Rerun | undefined;

  /** What a screen reader says after a step. */
  @state() private announcement = '';

  private start!: Round;
  private readonly steps = new StepController(this);

  constructor() {
    super();
    consumeKeysOfControls(this);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('options')) this.start = startOf(this.options);
    if (changed.has('run')) this.openRun();
    // The pupil edits the code for the position that they see.
    else if (changed.has('isStale') && this.isStale) this.steps.pause();
  }

  /** A run plays by itself, unless there is a problem or output to read. */
  private openRun(): void {
    const { run, steps } = this;
    steps.open(run?.moves ?? []);
    this.announcement = '';
    if (!run || run.problem || run.output || run.moves.some(({ output }) => output)) return;
    if (this.isConnected && !windowOf(this).matchMedia('(prefers-reduced-motion: reduce)').matches)
      steps.play();
  }

  protected override render(): TemplateResult {
    const { context, run, t } = this;
    const { moves, index, lastIndex } = this.steps;
    const move = moves[index];
    const round = move?.round ?? run?.round ?? this.start;
    // A problem that belongs to no move shows at each.
    const problem = moves.some((each) => each.problem) ? move?.problem : run?.problem;
    const loadLabel = t.msg('Output before the first piece', {
      id: 'lab.steps.first-output',
      desc: 'Caption of what console.log printed outside the bot’s function',
    });
    const loadOutput = html`<tetris-lab-output
      slot="output"
      .context=${context}
      .label=${loadLabel}
      .text=${index === 0 ? (run?.output ?? '') : ''}
    ></tetris-lab-output>`;
    return html`<div class="steps" part="steps" @keydown=${this.handleKey}>
      <div>
        <div role="status">${run ? keyed(run, summary(run, t)) : nothing}</div>
        ${goalLine(round.setup, t)}
      </div>
      ${lastIndex ? this.renderControls() : nothing}
      ${problem ? html`<tetris-lab-problem .context=${context} .problem=${problem}></tetris-lab-problem>` : nothing}
      ${move ? nothing : loadOutput}
      <tetris-lab-position
        .context=${context}
        .round=${round}
        .move=${move}
        .isPlaying=${this.steps.isPlaying}
        .rerun=${this.rerun}
        @pointerdown=${() => this.steps.pause()}
        @focusin=${() => this.steps.pause()}
        ><p class="caption">${this.hintText()}</p>
        ${move ? loadOutput : nothing}</tetris-lab-position
      >
      <p class="visually-hidden" role="status">${this.announcement}</p>
    </div>`;
  }

  private renderControls(): TemplateResult {
    const { steps, t } = this;
    const { moves, index, lastIndex, isPlaying, problemIndex } = steps;
    const { msg } = t;
    const toggle = isPlaying
      ? actionNames(t).pause
      : msg('Play', { id: 'replay.play', desc: 'Button that plays a replay' });
    const previous = msg('Previous piece', {
      id: 'replay.previous',
      desc: 'Button that steps back in a replay',
    });
    const next = msg('Next piece', { id: 'replay.next', desc: 'Button that steps on in a replay' });
    const toProblem = msg('Go to the problem', {
      id: 'lab.steps.to-problem',
      desc: 'Shows the piece at which it came up',
    });
    const stale = msg('You have changed the code. This is still the last run.', {
      id: 'lab.steps.stale',
      desc: 'Above the field',
    });
    return html`<div class="controls" dir="ltr">
        <button
          class="primary"
          part="button toggle"
          aria-label=${toggle}
          title=${toggle}
          @click=${() => (steps.isPlaying ? this.stepTo(steps.index) : steps.play())}
        >
          ${icon(isPlaying ? ICONS.pause : ICONS.play)}
        </button>
        ${iconButton('previous-piece', previous, ICONS.previous, () => this.stepTo(this.steps.index - 1), { disabled: index === 0 })}
        ${iconButton('next-piece', next, ICONS.next, () => this.stepTo(this.steps.index + 1), { disabled: index === lastIndex })}
        <div class="track">
          <p aria-hidden="true" dir=${t.dir}>${this.countText()}</p>
          <input
            type="range"
            part="seek"
            aria-label=${msg('Position', { id: 'replay.seek', desc: 'Slider that moves through a replay' })}
            aria-valuetext=${this.countText()}
            max=${lastIndex}
            .value=${live(String(index))}
            @focus=${() => this.steps.pause()}
            @input=${({ target }: Event) => steps.goTo((target as HTMLInputElement).valueAsNumber)}
          />
        </div>
      </div>
      ${this.isStale ? html`<p class="caption stale">${stale}</p>` : nothing}
      ${
        problemIndex < 0 || moves[index]?.problem
          ? nothing
          : html`<button part="button" @click=${() => this.stepTo(problemIndex)}>${toProblem}</button>`
      }`;
  }

  private countText(): string {
    const { index, moves } = this.steps;
    const { msg } = this.t;
    return index < moves.length
      ? msg(str`Piece ${index + 1} of ${moves.length}`, {
          id: 'replay.piece',
          desc: 'Where a paused replay stands',
        })
      : msg('End of the round', { id: 'lab.steps.end', desc: 'In place of “Piece 3 of 9”' });
  }

  private hintText(): string {
    const { msg } = this.t;
    return this.steps.moves.length
      ? msg('This is the field at the end. Go back to a piece to see what your bot chose there.', {
          id: 'lab.steps.end-hint',
          desc: 'Beside the field',
        })
      : msg('The round starts like this. Run your code to see what your bot does with each piece.', {
          id: 'lab.steps.start-hint',
          desc: 'Beside the field',
        });
  }

  /** Shows a move, and tells a screen reader what the bot chose in it. */
  private stepTo(index: number): void {
    this.steps.goTo(index);
    const move = this.steps.moves[this.steps.index];
    const view = move && viewOf(move.round);
    const chosen = view && indexIn(view, move);
    this.announcement = [
      this.countText(),
      chosen !== undefined && placementText(view!.placements[chosen]!, chosen, true, this.t),
      move?.problem && problemText(move.problem, this.t),
    ]
      .filter(Boolean)
      .join('. ');
    if (this.shadowRoot!.activeElement) void this.keepFocus();
  }

  /** The focused control may not exist at the next move. The slider then takes the focus. */
  private async keepFocus(): Promise<void> {
    // The elements inside have rendered by the next frame.
    await new Promise(requestAnimationFrame);
    if (nothingHasFocus(this)) this.renderRoot.querySelector('input')?.focus({ preventScroll: true });
  }

  /** Comma and full stop step as in a replay. On the buttons beside the slider, the arrows do too. */
  private handleKey(event: KeyboardEvent): void {
    const isOnButton = (event.target as Element).matches('.controls button');
    const step = (isOnButton ? STEP_KEYS_ON_BUTTON : STEP_KEYS)[event.key];
    if (!step || !this.steps.lastIndex || isShortcut(event)) return;
    event.preventDefault();
    consumeKey(event);
    this.stepTo(this.steps.index + step);
  }
}

/** The other options, such as `timeLimit`, are for the bot, and the engine refuses them. */
function startOf(options: BotOptions): Round {
  return startRound(Object.fromEntries(ROUND_FIELD_NAMES.map((name) => [name, options[name]])));
}

define('tetris-lab-steps', LabSteps);
