import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import './dialog.js';

interface PlainDialog {
  readonly heading: string;
  readonly content: unknown;
  /** The dialog's classes: `wide`, `fitted`, or one for the owner's styles. */
  readonly kind?: string;
  readonly close: () => void;
}

/** A dialog with a heading and a close button. */
export function plainDialog(t: Translator, { heading, content, kind, close }: PlainDialog): TemplateResult {
  return html`<tetris-dialog
    class=${kind ?? nothing}
    exportparts="dialog, dialog-heading, dialog-close"
    .t=${t}
    .heading=${heading}
    @dismiss=${close}
  >
    ${content}
  </tetris-dialog>`;
}
