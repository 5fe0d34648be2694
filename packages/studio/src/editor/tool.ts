import { html, type TemplateResult } from 'lit';
import { icon } from '@tetris-elements/ui/widgets';

/** A button that shows an icon alone. It keeps the focus when it has nothing more to do, as Undo does at the end. */
export function tool(name: string, sign: string, isReady: boolean, act: () => void): TemplateResult {
  return html`<button
    class="quiet"
    aria-label=${name}
    title=${name}
    aria-disabled=${!isReady}
    @click=${() => isReady && act()}
  >
    ${icon(sign)}
  </button>`;
}
