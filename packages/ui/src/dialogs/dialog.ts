import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import type { Translator } from '@tetris-elements/i18n';
import { define, focusedElement } from '@tetris-elements/page';
import { freshenMediaQueries, skinStyles } from '../theme/index.js';
import { iconButton, ICONS } from '../widgets/index.js';
import { dialogStyles } from './dialog.styles.js';
import { InputGuard } from './input-guard.js';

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
  static override styles = [skinStyles, dialogStyles];

  @property({ attribute: false }) t!: Translator;
  @property() heading = '';
  /** What a screen reader says after the heading, as the dialog opens. */
  @property() description = '';
  @property({ type: Boolean }) question = false;
  @property({ type: Boolean }) unasked = false;

  @query('dialog') private readonly dialog!: HTMLDialogElement | null;

  private opener: Element | null = null;
  private readonly guard = new InputGuard(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.opener = focusedElement();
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
        ${this.question ? nothing : iconButton('dialog-close', label, ICONS.close, () => this.dismiss())}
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

/** A listener for within a dialog. It closes the dialog first, so that what it then does can take the focus. */
export function closeThen(act: () => void): (event: Event) => void {
  return ({ target }) => {
    (target as Element).closest('tetris-dialog')!.close();
    act();
  };
}

define('tetris-dialog', ModalDialog);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-dialog': ModalDialog;
  }
}
