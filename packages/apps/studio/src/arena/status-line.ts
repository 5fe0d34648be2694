import { html, type TemplateResult } from 'lit';
import { dynamicText } from '@tetris-elements/ui/widgets';

/** A line that a screen reader says when it changes. It must be in the page while it is blank, but takes no row then. */
export function statusLine(id: string, look: 'problem' | 'muted', text: string): TemplateResult {
  return html`<p id=${id} class="${look} ${text ? '' : 'blank'}" role="status" tabindex="-1">
    ${dynamicText(text)}
  </p>`;
}
