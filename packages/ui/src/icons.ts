import { html, type TemplateResult } from 'lit';

export const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';

/** An outline on a 24 × 24 grid. An icon that one element alone uses lives with that element. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

/** A toolbar button that shows an icon alone. */
export function iconButton(part: string, label: string, path: string, onClick: () => void): TemplateResult {
  return html`<button
    class="quiet"
    part="button ${part}"
    aria-label=${label}
    title=${label}
    @click=${onClick}
  >
    ${icon(path)}
  </button>`;
}
