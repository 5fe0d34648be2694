import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';

/** A closed game shows only this icon, which opens it again (LF200). */
export function closedIcon(t: Translator, open: () => void): TemplateResult {
  const label = t.msg('Open Tetris', { id: 'app.open', desc: 'The icon of the closed game' });
  return html`<button class="launcher" part="launcher" aria-label=${label} title=${label} @click=${open}>
    <svg viewBox="0 0 64 64" aria-hidden="true" stroke-width="5" stroke-linejoin="round">
      <path fill="#e6007e" stroke="#e6007e" d="M12 12h8v8h-8zm16 0h8v8h-8zm16 0h8v8h-8zM28 28h8v8h-8z" />
      <path fill="#009fe3" stroke="#009fe3" d="M12 44h8v8h-8z" />
      <path fill="#afca0b" stroke="#afca0b" d="M44 44h8v8h-8z" />
    </svg>
  </button>`;
}
