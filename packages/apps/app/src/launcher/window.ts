import { html, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { whenHidden } from '@tetris-elements/ui/dialogs';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { lockScrolling } from './lock-scrolling.js';
import { windowStyles } from './window.styles.js';

/**
 * Shows its children in place, or in a modal dialog over the page. They stay connected, and so keep their state.
 *
 * @internal
 * @element tetris-app-window
 * @fires dismiss - The player has clicked beside the game, or has pressed Escape or a phone's back button.
 * @fires forced-close - The browser has closed the dialog, or the page has hidden it.
 * @slot - The app.
 */
export class AppWindow extends InternalElement {
  static override styles = [InternalElement.styles, windowStyles];

  @property({ type: Boolean }) open = false;

  @query('dialog') private readonly dialog!: HTMLDialogElement | null;

  private whileOpen?: AbortController;
  /** A drag from the field to the backdrop also ends in a click on the dialog. */
  private pressedBackdrop = false;

  override connectedCallback(): void {
    super.connectedCallback();
    // A move has closed the dialog. If the app opens again before it renders, `open` never changes.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.closeDialog();
  }

  /** The app calls it, so that both render in one step. */
  override performUpdate(): void {
    super.performUpdate();
  }

  protected override willUpdate(): void {
    if (!this.open) this.closeDialog();
  }

  protected override render(): TemplateResult {
    if (!this.open) return html`<slot></slot>`;
    // By the class, the game knows that keys from this dialog are meant for it.
    return html`<dialog
      class="holds-game"
      part="window"
      aria-label="Tetris"
      @cancel=${this.handleCancel}
      @pointerdown=${{ capture: true, handleEvent: this.handlePress }}
      @keydown=${{ capture: true, handleEvent: keepOpenAfterResult }}
      @click=${this.handleClick}
    >
      <slot></slot>
    </dialog>`;
  }

  protected override updated(): void {
    const { dialog } = this;
    if (!dialog || dialog.open || !this.isConnected) return;
    const { signal } = (this.whileOpen = new AbortController());
    const reportClose = (): unknown => this.dispatchEvent(new Event('forced-close'));
    lockScrolling(this, signal);
    dialog.showModal();
    dialog.addEventListener('close', () => dialog.open || reportClose(), { signal });
    whenHidden(dialog, reportClose, signal);
  }

  private closeDialog(): void {
    this.whileOpen?.abort();
    this.dialog?.close();
  }

  private handleCancel(event: Event): void {
    // A file input of the page sends an event of the same name.
    if (event.target !== this.dialog) return;
    event.preventDefault();
    this.dispatchEvent(new Event('dismiss'));
  }

  private readonly handlePress = ({ target }: Event): void => {
    this.pressedBackdrop = target === this.dialog;
  };

  private handleClick({ target, detail: clickCount }: MouseEvent): void {
    if (target === this.dialog && this.pressedBackdrop && clickCount < 2)
      this.dispatchEvent(new Event('dismiss'));
  }
}

/** Escape closes the result, and must not close the window with the same press. */
function keepOpenAfterResult(event: KeyboardEvent): void {
  if (event.key === 'Escape' && (event.target as Element).closest('tetris-result')) event.preventDefault();
}

define('tetris-app-window', AppWindow);
