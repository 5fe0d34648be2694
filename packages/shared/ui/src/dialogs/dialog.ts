import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { Translator } from '@tetris-elements/i18n';
import { define, focusedElement, nothingHasFocus } from '../page/index.js';
import { createShadowRoot } from '../element/index.js';
import { consumeKey } from '../input/index.js';
import { baseStyles } from '../theme/index.js';
import { iconButton, ICONS, menuNames } from '../widgets/index.js';
import { dialogStyles } from './dialog.styles.js';
import { whenHidden } from './when-hidden.js';

/**
 * A modal dialog, for what the player has asked for. It is open for as long as it is in the page, and takes its
 * theme from the element that shows it.
 *
 * @internal
 * @attr {string} class - `wide` gives it more width, and `fitted` limits its font so that its buttons stay in view.
 * @attr {boolean} question - It has no close button: its answers close it.
 * @fires dismiss - The player has pressed Escape or the close button. The owner then removes it.
 * @slot - The content.
 * @slot actions - Buttons at the foot.
 */
export class ModalDialog extends LitElement {
  static override styles = [baseStyles, dialogStyles];

  @property({ attribute: false }) t!: Translator;
  @property() heading = '';
  /** What a screen reader says after the heading, as the dialog opens. */
  @property() description = '';
  @property({ type: Boolean }) question = false;

  /** It is false outside the page, and from `close` until the owner has rendered. */
  @state() private shouldBeOpen = false;

  @query('dialog') private readonly dialog!: HTMLDialogElement | null;

  private opener: Element | null = null;
  private watching?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.opener = focusedElement(this);
    this.shouldBeOpen = true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.shouldBeOpen = false;
    this.watching?.abort();
    this.dialog?.close();
    // The platform gives focus back only if a dialog closes while it is still in the page.
    if (nothingHasFocus(this)) (this.opener as HTMLElement | null)?.focus({ preventScroll: true });
  }

  /** Closes at once, so that the rest of the page can take focus before the owner has rendered. */
  close(): void {
    this.dialog?.close();
    this.shouldBeOpen = false;
    // If the owner keeps the dialog in the page, it opens again.
    const owner = (this.getRootNode() as ShadowRoot).host as LitElement | undefined;
    queueMicrotask(() => void owner?.updateComplete?.then(() => (this.shouldBeOpen = this.isConnected)));
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = createShadowRoot(this);
    this.addEventListener('keydown', consumeKey);
    return root;
  }

  protected override updated(): void {
    if (!this.shouldBeOpen || this.dialog!.open) return;
    this.dialog!.showModal();
    const first = this.querySelector<HTMLElement>('[autofocus]') ?? this.renderRoot.querySelector('h2')!;
    first.focus();
    this.watching?.abort();
    this.watching = new AbortController();
    whenHidden(this.dialog!, () => this.dismiss(), this.watching.signal);
  }

  protected override render(): TemplateResult {
    const label = menuNames(this.t).close;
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
