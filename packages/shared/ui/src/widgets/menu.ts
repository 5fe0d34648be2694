import { html, nothing, type TemplateResult } from 'lit';

export interface MenuItem {
  readonly name: string;
  readonly label: string;
  /** The label of a key that does the same. */
  readonly key?: string | undefined;
  readonly choose: () => void;
}

/** The buttons of a start area. The first is the main one. */
export function menu(items: readonly MenuItem[]): TemplateResult {
  return html`<div class="menu" part="menu">
    ${items.map(
      ({ name, label, key, choose }, index) =>
        html`<button class=${index ? '' : 'primary'} part="button ${name}" @click=${choose}>
          ${label} ${key ? html`<kbd translate="no">${key}</kbd>` : nothing}
        </button>`,
    )}
  </div>`;
}
