import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { expand } from '@tetris-elements/emmet/judging';
import { codeStyles, htmlCode } from '@tetris-elements/emmet/parts';
import { InternalElement } from '@tetris-elements/ui/element';
import { define, type Presentation } from '@tetris-elements/ui/page';

/**
 * The HTML that an abbreviation gives, as a pupil sees it.
 *
 * @internal
 * @element tetris-emmet-sample
 */
class EmmetSample extends InternalElement {
  static override styles = [
    InternalElement.styles,
    codeStyles,
    css`
      .field {
        padding: 0.6em 0.8em;
      }
    `,
  ];

  @property({ attribute: false }) abbreviation = '';

  protected override render(): unknown {
    const sample = expand(this.abbreviation.trim());
    if ('problem' in sample) return nothing;
    return html`<div class="field" data-theme=${this.context.theme}>${htmlCode(sample.fragments)}</div>`;
  }
}

export function emmetSample(context: Presentation, abbreviation: string): unknown {
  return html`<tetris-emmet-sample .context=${context} .abbreviation=${abbreviation}></tetris-emmet-sample>`;
}

define('tetris-emmet-sample', EmmetSample);
