import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  columnNames,
  faultText,
  opponentName,
  printable,
  roundText,
  type Results,
  type RoundRecord,
} from '@tetris-elements/arena';
import '@tetris-elements/board';
import '@tetris-elements/opponent';
import '@tetris-elements/preview';
import '@tetris-elements/replay';
import '@tetris-elements/score';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { define } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { dialogHostStyles } from '../base.styles.js';
import { choiceField } from '../fields.js';
import { fieldStyles } from '../fields.styles.js';
import { StudioElement } from '../studio-element.js';
import { viewerStyles } from './replay-viewer.styles.js';

/** One bot's rounds in a contest. */
export interface BotRounds {
  readonly results: Results;
  readonly botIndex: number;
}

/**
 * A dialog that plays any round of one bot, and shows the errors in it. It fires `close`.
 *
 * @internal
 */
export class ReplayViewer extends StudioElement {
  static override styles = [dialogHostStyles, fieldStyles, viewerStyles];

  @property({ attribute: false }) rounds!: BotRounds;

  /** The round that the user has chosen. Until then, the bot's first round with an error is shown, or its first. */
  @state() private chosen?: RoundRecord | undefined;

  protected override render(): TemplateResult {
    const { t } = this;
    const { results, botIndex } = this.rounds;
    const { names, discipline } = results;
    const own = ({ performances }: RoundRecord) => performances.find(({ entrant }) => entrant === botIndex);
    const records = results.records.filter(own);
    const record =
      records.find((each) => each === this.chosen) ?? records.find((each) => own(each)!.fault) ?? records[0]!;
    const options = records.map((each, at) => [String(at), roundText(each, own(each)!, names, t)] as const);
    const choose = (at: string): unknown => (this.chosen = records[+at]);
    const roundChoice =
      options.length > 1
        ? choiceField(columnNames(discipline, t).round, options, String(records.indexOf(record)), choose)
        : html`<p>${options[0]![1]}</p>`;
    const first = names[record.performances[0]!.entrant];
    const second = opponentName(record, record.performances[0]!, names, t);
    const sides = second
      ? html`<p class="sides"><bdi>${dynamicText(first!)}</bdi> : <bdi>${dynamicText(second)}</bdi></p>`
      : nothing;
    const content = html`<div class="stack">
      ${roundChoice} ${this.renderFaults(record)} ${sides}
      <tetris-replay autoplay lang=${t.locale} theme=${this.context.theme} .replay=${record.replay}>
        <tetris-board></tetris-board>
        <tetris-preview></tetris-preview>
        ${second ? html`<tetris-opponent label=${second}></tetris-opponent>` : html`<tetris-score></tetris-score>`}
      </tetris-replay>
    </div>`;
    const close = (): void => this.emit('close');
    return plainDialog(t, { kind: 'wide', heading: names[botIndex]!, content, close });
  }

  private renderFaults({ performances }: RoundRecord): unknown {
    const { t } = this;
    const { names, discipline } = this.rounds.results;
    const outputName = columnNames(discipline, t).output;
    return performances.map(({ entrant, fault, output }) => {
      if (!fault) return nothing;
      const prefix = performances.length > 1 ? `${names[entrant]} – ` : '';
      const printed = html`<figure>
        <figcaption class="caption">${outputName}</figcaption>
        <div class="output" tabindex="0" role="group" aria-label=${outputName}>
          <pre dir="ltr" translate="no">${dynamicText(printable(output))}</pre>
        </div>
      </figure>`;
      return html`<p class="problem">${dynamicText(prefix + faultText(fault, t))}</p>
        ${output ? printed : nothing}`;
    });
  }
}

define('tetris-studio-bot-replays', ReplayViewer);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-bot-replays': ReplayViewer;
  }
}
