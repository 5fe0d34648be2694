import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { BotView } from '@tetris-elements/bots';
import type { Round } from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import { codeStyles } from '../output/index.js';
import type { Move } from '../run/types.js';
import { field } from './field.js';
import { fieldStyles } from './field.styles.js';
import { rerunStyles } from './rerun.styles.js';
import { indexIn, placementName, valueList, valuesOf } from './values.js';
import { valuesStyles } from './values.styles.js';

/** Runs the present code on one position. A run that is cancelled gives undefined. */
export type Rerun = (round: Round) => Promise<Move | undefined>;

/**
 * The button that runs one position again, and the new choice beside the old one.
 *
 * @internal
 * @element tetris-lab-rerun
 */
class LabRerun extends InternalElement {
  static override styles = [
    InternalElement.styles,
    blockStyles,
    codeStyles,
    fieldStyles,
    valuesStyles,
    rerunStyles,
  ];

  @property({ attribute: false }) move!: Move;
  /** What the bot saw at that move. */
  @property({ attribute: false }) view!: BotView;
  @property({ attribute: false }) rerun!: Rerun;

  /** The run whose result is awaited. */
  @state() private pending?: Promise<Move | undefined> | undefined;
  @state() private result?: Move | undefined;

  @query('.rerun') private box!: HTMLElement;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('move')) this.pending = this.result = undefined;
  }

  protected override render(): TemplateResult {
    const { context, result, t } = this;
    const label = t.msg('New output', {
      id: 'lab.steps.new-output',
      desc: 'Caption of what console.log printed',
    });
    return html`<div class="rerun" data-theme=${context.theme}>
      <button part="button rerun" @click=${this.start}>
        ${icon(ICONS.again)}
        ${t.msg('Run this position again', {
          id: 'lab.steps.rerun',
          desc: 'Button that runs the edited code for one piece',
        })}
      </button>
      <div role="status">
        <p>${this.statusText()}</p>
        ${result?.problem && !this.pending ? html`<tetris-lab-problem .context=${context} .problem=${result.problem}></tetris-lab-problem>` : nothing}
      </div>
      ${result ? this.renderComparison(result) : nothing}
      <tetris-lab-output
        .context=${context}
        .label=${label}
        .text=${result?.output ?? ''}
      ></tetris-lab-output>
    </div>`;
  }

  private statusText(): string {
    const { msg } = this.t;
    if (this.pending)
      return msg('Your bot is choosing …', { id: 'lab.steps.choosing', desc: 'While one position runs' });
    const index = indexIn(this.view, this.result);
    if (index === undefined) return '';
    const name = placementName(index);
    return index === indexIn(this.view, this.move)
      ? msg(str`Your bot chooses ${name} again.`, {
          id: 'lab.steps.same',
          desc: 'With code such as placements[3]',
        })
      : msg(str`Your bot now chooses ${name}.`, {
          id: 'lab.steps.changed',
          desc: 'With code such as placements[3]',
        });
  }

  private renderComparison(result: Move): TemplateResult {
    const { move, view, t } = this;
    const before = t.msg('Before', {
      id: 'lab.steps.before',
      desc: 'Caption of the bot’s choice in the round',
    });
    const now = t.msg('Now', { id: 'lab.steps.now', desc: 'Caption of the edited bot’s choice' });
    return html`<div class="comparison ${move.round.setup.rules}" part="comparison">
      ${this.renderChoice(before, indexIn(view, move))}
      ${this.renderChoice(now, indexIn(view, result), indexIn(view, move))}
    </div>`;
  }

  /** @param oldIndex The values that differ from those of this placement are marked. */
  private renderChoice(caption: string, index: number | undefined, oldIndex?: number): TemplateResult {
    const { t } = this;
    const { board, piece, placements } = this.view;
    const placement = placements[index ?? -1];
    const old = placements[oldIndex ?? -1];
    return html`<div class="panel" role="group" aria-label=${caption}>
      <p class="name">
        <b>${caption}</b>
        ${
          index === undefined
            ? t.msg('no choice', { id: 'lab.steps.no-choice', desc: 'The bot has returned no placement' })
            : html`<span class="code" translate="no" dir="ltr">${placementName(index)}</span>`
        }
      </p>
      ${field(caption, { board, piece, placement }, t)}
      ${placement ? valueList(valuesOf(placement), old && valuesOf(old)) : nothing}
    </div>`;
  }

  private async start(): Promise<void> {
    const pending = (this.pending = this.rerun(this.move.round));
    const result = await pending;
    // Meanwhile the pupil may have pressed the button again, or gone to another piece.
    if (this.pending !== pending) return;
    this.pending = undefined;
    if (!result) return;
    this.result = result;
    await this.updateComplete;
    if (this.box.matches(':hover, :focus-within')) this.box.scrollIntoView({ block: 'nearest' });
  }
}

define('tetris-lab-rerun', LabRerun);
