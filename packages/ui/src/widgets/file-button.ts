import { html, type TemplateResult } from 'lit';

/** A button that lets the player pick a file. The browser's own would speak the browser's language. */
export function fileButton(label: string, accept: string, onFile: (file: File) => void): TemplateResult {
  const pick = (event: Event): void =>
    ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  const picked = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Emptied, or picking the same file again would be no change.
    input.value = '';
    if (file) onFile(file);
  };
  // A picker that is closed sends a bubbling `cancel`, which a dialog around it would take for its own.
  const contain = (event: Event): void => event.stopPropagation();
  return html`<button part="button import" @click=${pick}>${label}</button>
    <input type="file" hidden accept=${accept} @change=${picked} @cancel=${contain} />`;
}
