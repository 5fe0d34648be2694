import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { viewOf, type BotPlacement, type BotView } from '@tetris-elements/bots';
import { rulesOf, visibleRows, type Round } from '@tetris-elements/engine';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { opponentName } from '@tetris-elements/tetris-ui/names';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { icon } from '@tetris-elements/ui/widgets';
import { codeStyles } from '../output/index.js';
import type { Move } from '../run/types.js';
import { field, pieceRow } from './field.js';
import { fieldStyles } from './field.styles.js';
import { CHECK_ICON } from './icons.js';
import './placements.js';
import { positionStyles } from './position.styles.js';
import './rerun.js';
import type { Rerun } from './rerun.js';
import {
  chosenText,
  indexIn,
  longestValues,
  placementName,
  valueList,
  valuesOf,
  type Values,
} from './values.js';
import { valuesStyles } from './values.styles.js';

type IndexEvent = CustomEvent<{ index?: number }>;

/**
 * One position of a round: the field, the pieces, and for a move the placements that the bot had.
 *
 * @internal
 * @element tetris-lab-position
 */
class LabPosition extends InternalElement {
  static override styles = [
    InternalElement.styles,
    blockStyles,
    codeStyles,
    fieldStyles,
    valuesStyles,
    positionStyles,
  ];

  @property({ attribute: false }) round!: Round;
  /** What the bot did in `round`. It is missing before a run and at the round's end. */
  @property({ attribute: false }) move?: Move | undefined;
  @property({ attribute: false }) isPlaying = false;
  @property({ attribute: false }) rerun?: Rerun | undefined;

  @state() private selected?: number | undefined;
  @state() private pointed?: number | undefined;
  /** It is missing once the round is over. */
  private view?: BotView | undefined;
  private chosen?: number | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('round') && !changed.has('move')) return;
    this.view = this.round.outcome ? undefined : viewOf(this.round);
    this.selected = this.chosen = this.view && indexIn(this.view, this.move);
    this.pointed = undefined;
  }

  protected override render(): TemplateResult {
    const { round, move, view, chosen, t } = this;
    const index = this.pointed ?? this.selected;
    const at = (each?: number): BotPlacement | undefined =>
      each === undefined ? undefined : view?.placements[each];
    const name = t.msg('Field', { id: 'lab.steps.field', desc: 'For screen readers: the bot’s field' });
    const content = {
      board: visibleRows(round.stack),
      piece: view?.piece,
      placement: at(index),
      outlined: index === chosen ? undefined : at(chosen),
      falls: this.isPlaying,
    };
    // The theme is named again, because the colours of the blocks are declared in this shadow root.
    return html`<div class="position" data-theme=${this.context.theme}>
      <div class="stage ${round.setup.rules}">
        ${field(name, content, t)}
        <div class="beside">
          <div class="top">${view ? this.renderPieces(view) : nothing}${this.renderOpponent()}</div>
          ${move && view ? this.renderValues(view, index) : html`<div class="stacked"><slot></slot></div>`}
        </div>
        ${move && view ? this.renderMove(move, view) : nothing}
      </div>
    </div>`;
  }

  private renderPieces({ piece, next, hold }: BotView): unknown {
    const { msg } = this.t;
    const pieceCaption = msg('Piece', {
      id: 'lab.steps.piece',
      desc: 'Caption of the piece that the bot places',
    });
    const holdCaption = msg('Held', {
      id: 'preview.hold',
      desc: 'Caption of the piece put aside; keep it short',
    });
    const nextCaption = msg('Next', {
      id: 'preview.next',
      desc: 'Caption of the coming pieces; keep it short',
    });
    return html`<div class="pieces">
      ${pieceRow(pieceCaption, [piece.type])}
      ${rulesOf(this.round).hold ? pieceRow(holdCaption, hold ? [hold] : []) : nothing}
      ${pieceRow(nextCaption, next)}
    </div>`;
  }

  private renderOpponent(): unknown {
    const { rival } = this.round;
    if (!rival) return nothing;
    const name = opponentName(null, this.t);
    return html`<div class="opponent">
      <p class="caption" aria-hidden="true">${name}</p>
      ${field(name, { board: visibleRows(rival.stack) }, this.t)}
    </div>`;
  }

  /** A hidden copy with the longest values keeps the height steady. Otherwise the list would move under the mouse. */
  private renderValues({ placements }: BotView, index: number | undefined): TemplateResult {
    const { t } = this;
    const hint = t.msg('Your bot chose nothing here. Pick a placement to see its values.', {
      id: 'lab.steps.nothing-chosen',
      desc: 'Beside the field, where the bot has failed',
    });
    const table = (shownIndex: number, values: Values, isChosen: boolean): TemplateResult =>
      html`<p class="name">
          <b class="code" translate="no" dir="ltr">${placementName(shownIndex)}</b>
          ${isChosen ? html`<span class="badge">${icon(CHECK_ICON)}${chosenText(t)}</span>` : nothing}
        </p>
        ${valueList(values)}`;
    return html`<div class="stacked">
      <div part="values">
        ${index === undefined ? html`<p class="caption">${hint}</p>` : table(index, valuesOf(placements[index]!), index === this.chosen)}
      </div>
      <div class="spacer">
        ${guard([placements, t], () => table(placements.length - 1, longestValues(placements), true))}
      </div>
    </div>`;
  }

  private renderMove(move: Move, view: BotView): TemplateResult {
    const { context } = this;
    const select = ({ detail }: IndexEvent): void => {
      this.selected = detail.index;
      this.pointed = undefined;
    };
    const label = this.t.msg('Output for this piece', {
      id: 'lab.steps.output',
      desc: 'Caption of what console.log printed',
    });
    return html`<div class="below">
        <slot name="output"></slot>
        <tetris-lab-output .context=${context} .label=${label} .text=${move.output}></tetris-lab-output>
      </div>
      <div class="placements">
        <tetris-lab-placements
          .context=${context}
          .view=${view}
          .chosen=${this.chosen}
          .selected=${this.selected}
          @placement-select=${select}
          @placement-point=${({ detail }: IndexEvent) => (this.pointed = detail.index)}
        ></tetris-lab-placements>
      </div>
      <div class="below">
        ${this.rerun ? html`<tetris-lab-rerun .context=${context} .move=${move} .view=${view} .rerun=${this.rerun}></tetris-lab-rerun>` : nothing}
      </div>`;
  }
}

define('tetris-lab-position', LabPosition);
