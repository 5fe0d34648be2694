import { html, type TemplateResult } from 'lit';

/** Says whether saving, loading, importing or deleting has worked. It belongs in a `role="status"`. */
export function message(text: string, isFailure: boolean): TemplateResult {
  return html`<p class="message ${isFailure ? 'failure' : ''}" part="message">${text}</p>`;
}
