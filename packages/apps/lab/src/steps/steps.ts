import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { Round } from '@tetris-elements/engine';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import type { BotOptions, BotRun, Move } from '../run/types.js';

/**
 * The field on which a pupil sees what their bot did.
 *
 * @internal
 */
export class LabSteps extends InternalElement {
  @property({ attribute: false }) options: BotOptions = {};
  @property({ attribute: false }) run?: BotRun | undefined;
  /** Whether the code has changed since the run. */
  @property({ attribute: false }) isStale = false;
  /** Runs the present code on one position. */
  @property({ attribute: false }) rerun?: (round: Round) => Promise<Move | undefined>;

  protected override render(): unknown {
    return html`<tetris-lab-output
      .context=${this.context}
      .text=${this.run?.output ?? ''}
    ></tetris-lab-output>`;
  }
}

define('tetris-lab-steps', LabSteps);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-lab-steps': LabSteps;
  }
}
