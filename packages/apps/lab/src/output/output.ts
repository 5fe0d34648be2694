import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { codeStyles } from './code.styles.js';
import { outputStyles } from './output.styles.js';

/**
 * What a pupil's code has printed. It shows nothing while there is no text.
 *
 * @internal
 * @element tetris-lab-output
 */
class LabOutput extends InternalElement {
  static override styles = [InternalElement.styles, codeStyles, outputStyles];

  /** A last line of `…` is how a run says that the code has printed more. */
  @property({ attribute: false }) text = '';
  /** Replaces the caption "Output". */
  @property({ attribute: false }) label?: string;

  protected override render(): unknown {
    const { text } = this;
    if (!text) return nothing;
    const { msg } = this.t;
    const label =
      this.label ?? msg('Output', { id: 'lab.output.caption', desc: 'Caption of what console.log printed' });
    // A new text gets a new box, which starts at its first line. The keyboard needs the focus to scroll it.
    const box = html`<pre
      class="code"
      role="group"
      aria-labelledby="caption"
      tabindex="0"
      translate="no"
      dir="ltr"
    >
${text}</pre>`;
    return html`<div class="output" part="output">
      <p class="caption" id="caption" part="caption">${label}</p>
      ${keyed(text, box)}
      ${
        text.endsWith('\n…')
          ? html`<p class="caption">
              ${msg('Your code printed more. The rest is left out.', {
                id: 'lab.output.cut',
                desc: 'Below printed output that reached the limit',
              })}
            </p>`
          : nothing
      }
    </div>`;
  }
}

define('tetris-lab-output', LabOutput);
