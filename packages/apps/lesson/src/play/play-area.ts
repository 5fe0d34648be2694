import { html, nothing, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import '@tetris-elements/board';
import '@tetris-elements/controls';
import { MODES } from '@tetris-elements/engine';
import '@tetris-elements/layout';
import type { TetrisLayout } from '@tetris-elements/layout';
import '@tetris-elements/preview';
import { isRunning, playerRestart } from '@tetris-elements/protocol';
import '@tetris-elements/score';
import {
  BOARD_PARTS,
  CONTROLS_PARTS,
  LAYOUT_PARTS,
  PREVIEW_PARTS,
  SCORE_PARTS,
} from '@tetris-elements/tetris-ui/card';
import { actionNames } from '@tetris-elements/tetris-ui/names';
import { define } from '@tetris-elements/ui/page';
import { icon, menuNames, type MenuItem } from '@tetris-elements/ui/widgets';
import { LESSON_ICONS } from '../icons.js';
import { lessonNames } from '../messages.js';
import { playAreaStyles } from './play-area.styles.js';
import type { TryResult } from './play-controller.js';
import { PlayElement } from './play-element.js';
import { isAtPuzzle } from './play-task.js';
import './result.js';

/** The box around the text has an id so that it can describe Start, since an ARIA reference cannot leave a shadow root. */
const lessonSlots = html`<slot slot="header" name="header"></slot>
  <div slot="text" id="instructions"><slot name="text"></slot></div>
  <slot slot="footer" name="footer"></slot>`;

/**
 * The card on which a task is played: the game's parts, the buttons before and during a try, and its result.
 *
 * @internal
 * @element tetris-lesson-play-area
 * @slot header - The lesson's title and toolbar.
 * @slot text - The task's instructions, or the reason why there is no task.
 * @slot list - The overview, which shows in a wide window.
 * @slot footer - Warnings.
 */
export class PlayArea extends PlayElement {
  static override styles = [PlayElement.styles, playAreaStyles];

  @property({ attribute: false }) tryResult!: TryResult;

  @query('tetris-layout') readonly layout!: TetrisLayout | null;

  /** Moves focus to Start or to the result. During a try there is neither. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('[part~=start], tetris-lesson-result')?.focus(options);
  }

  protected handleEnter(event: Event): void {
    const { status } = this.game.state;
    if (status !== 'ready' && status !== 'closed') return;
    event.preventDefault();
    this.start();
  }

  protected override render(): TemplateResult {
    const { mode } = this.game.state;
    const classes = {
      puzzle: isAtPuzzle(this.progress),
      'with-gravity': MODES[mode].gravity,
      'with-time-limit': !!MODES[mode].duration,
    };
    return html`<tetris-layout
      class=${classMap(classes)}
      exportparts=${LAYOUT_PARTS}
      .restartItem=${{ name: 'retry', label: lessonNames(this.t).retry, key: undefined }}
      .pauseItems=${this.pauseItems}
    >
      ${lessonSlots} ${this.progress.task ? this.round() : nothing}
    </tetris-layout>`;
  }

  private get pauseItems(): MenuItem[] {
    // The warning about a restart needs the room of one button.
    const settings = this.game.state.restartAsked
      ? null
      : { name: 'settings', label: menuNames(this.t).settings, choose: this.opens('settings') };
    return [this.solutionItem, settings].filter((item) => !!item);
  }

  private round(): TemplateResult {
    const { game } = this;
    const { state } = game;
    return html`${state.status === 'over' ? this.result() : isRunning(state) ? nothing : this.startMenu()}
      <tetris-board part="board" exportparts=${BOARD_PARTS}></tetris-board>
      <tetris-preview view="next" part="preview" exportparts=${PREVIEW_PARTS}></tetris-preview>
      <tetris-preview view="hold" part="preview" exportparts=${PREVIEW_PARTS}></tetris-preview>
      <tetris-score part="score" exportparts=${SCORE_PARTS}></tetris-score>
      <button
        slot="action"
        part="button retry"
        ?disabled=${state.status !== 'playing'}
        @click=${() => game.send(playerRestart(game.state))}
      >
        ${icon(LESSON_ICONS.retry)} ${lessonNames(this.t).retry}
      </button>
      <tetris-controls view="pad" part="controls" exportparts=${CONTROLS_PARTS}></tetris-controls>
      <slot slot="list" name="list"></slot>`;
  }

  private startMenu(): unknown {
    const button = (item: MenuItem | null): unknown =>
      item ? html`<button part="button ${item.name}" @click=${item.choose}>${item.label}</button>` : nothing;
    const content = html`<div slot="overlay" class="overlay">
      <div class="menu" part="menu">
        <button class="primary" part="button start" aria-describedby="instructions" @click=${this.start}>
          ${actionNames(this.t).start}
        </button>
        ${button(this.solutionItem)} ${button(this.nextItem)}
      </div>
    </div>`;
    // Each task has a Start of its own, so that a screen reader reads the new text as the focus arrives.
    return keyed(this.progress.key, content);
  }

  private result(): unknown {
    const content = html`<tetris-lesson-result
      slot="result"
      .context=${this.context}
      .progress=${this.progress}
      .game=${this.game}
      .tryResult=${this.tryResult}
    ></tetris-lesson-result>`;
    return keyed(this.game.state.outcome, content);
  }
}

define('tetris-lesson-play-area', PlayArea);
