import { html, LitElement, nothing, type TemplateResult, type PropertyDeclarations } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { define } from './define.js';
import './dialog.de.js';
import { dialogStyles } from './dialog.styles.js';
import { freshenMediaQueries } from './fresh-media.js';
import { CLOSE_ICON, iconButton } from './icons.js';
import { InputGuard } from './input-guard.js';
import { skinStyles } from './skin.js';

/**
 * A modal dialog that is open for as long as it is in the page. It takes its theme from the element that shows it.
 *
 * @internal
 * @attr {boolean} question - It has no close button: its answers close it.
 * @attr {boolean} unasked - It opens in the middle of play, so input that is still under way must not reach it.
 * @fires dismiss - The player wants it gone: Escape or the close button. The owner then removes it.
 * @slot - The content.
 * @slot actions - Buttons at the foot.
 */
export class ModalDialog extends LitElement {
  static override properties: PropertyDeclarations = {
    t: { attribute: false },
    heading: {},
    description: {},
    question: { type: Boolean },
    unasked: { type: Boolean },
  };

  static override styles = [skinStyles, dialogStyles];

  t!: Translator;
  heading = '';
  /** What a screen reader says after the heading, as the dialog opens. */
  description = '';
  question = false;
  unasked = false;

  private opener: Element | null = null;
  private readonly guard = new InputGuard(this);

  private get dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.opener = document.activeElement;
    while (this.opener?.shadowRoot?.activeElement) this.opener = this.opener.shadowRoot.activeElement;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.dialog?.close();
    // The platform gives focus back only if a dialog closes while it is still in the page.
    if (document.activeElement === document.body) (this.opener as HTMLElement | null)?.focus();
  }

  /** Closes at once, so that the rest of the page can take focus before the owner has rendered. */
  close(): void {
    this.dialog?.close();
    // The owner may want it after all, as when the next round is over before the last one's result has gone.
    const owner = (this.getRootNode() as ShadowRoot).host as LitElement | undefined;
    queueMicrotask(() => void owner?.updateComplete?.then(() => this.requestUpdate()));
  }

  protected override firstUpdated(): void {
    freshenMediaQueries(this.shadowRoot!);
  }

  protected override updated(): void {
    if (!this.isConnected || this.dialog!.open) return;
    this.dialog!.showModal();
    const first = this.querySelector<HTMLElement>('[autofocus]') ?? this.renderRoot.querySelector('h2')!;
    first.focus();
    if (this.unasked) this.guard.waitForRest();
  }

  protected override render(): TemplateResult {
    const label = this.t.msg('Close', { id: 'dialog.close', desc: 'Button that closes a dialog' });
    return html`<dialog
      part="dialog"
      role=${this.question ? 'alertdialog' : nothing}
      aria-labelledby="heading"
      aria-describedby="description"
      @cancel=${this.dismiss}
    >
      <div class="top">
        <h2 id="heading" part="dialog-heading" tabindex="-1">${this.heading}</h2>
        ${this.question ? nothing : iconButton('dialog-close', label, CLOSE_ICON, () => this.dismiss())}
      </div>
      <p id="description" hidden>${this.description}</p>
      <slot></slot>
      <slot name="actions"></slot>
    </dialog>`;
  }

  private dismiss(event?: Event): void {
    event?.preventDefault();
    this.close();
    this.dispatchEvent(new Event('dismiss'));
  }
}

export interface PlainDialog {
  readonly heading: string;
  readonly content: unknown;
  /** A class for the owner's styles. */
  readonly kind: string;
  readonly close: () => void;
}

/** A dialog with a heading and a close button. */
export function plainDialog(t: Translator, { heading, content, kind, close }: PlainDialog): TemplateResult {
  return html`<tetris-dialog
    class=${kind}
    exportparts="dialog, dialog-heading, dialog-close"
    .t=${t}
    .heading=${heading}
    @dismiss=${close}
  >
    ${content}
  </tetris-dialog>`;
}

define('tetris-dialog', ModalDialog);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-dialog': ModalDialog;
  }
}
