import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { closeThen } from '@tetris-elements/ui/dialogs';
import { InternalElement } from '@tetris-elements/ui/element';
import { inputPromptStyles } from './input-prompt.styles.js';

/** A prompt's heading, and what happens after each way of ending it. */
export interface PromptRequest<Input> {
  readonly heading: string;
  readonly accept: (input: Input) => void;
  /** Absent if there is no input to remove. */
  readonly remove: (() => void) | undefined;
  readonly cancel: () => void;
}

export interface PromptTexts {
  readonly instruction: string;
  /** Why no input can be accepted, if that is so. */
  readonly problem: string | undefined;
  readonly removeLabel: string;
}

/** A dialog that waits for one key or gamepad button. */
export abstract class InputPrompt<Input> extends InternalElement {
  static override styles = [InternalElement.styles, inputPromptStyles];

  @property({ attribute: false }) request!: PromptRequest<Input>;

  protected abstract get texts(): PromptTexts;
  protected handleKeyDown?(event: KeyboardEvent): void;
  protected handleKeyUp?(event: KeyboardEvent): void;

  /** Closes the dialog at once, so that another element can take the focus before the next render. */
  close(): void {
    this.renderRoot.querySelector('tetris-dialog')?.close();
  }

  protected accept(input: Input): void {
    this.close();
    this.request.accept(input);
  }

  protected override render(): TemplateResult {
    const { t, texts } = this;
    const { heading, cancel, remove } = this.request;
    // With the role `application`, the box gets the keys that a screen reader would otherwise use itself.
    return html`<tetris-dialog
      question
      exportparts="dialog, dialog-heading"
      .t=${t}
      .heading=${heading}
      @dismiss=${closeThen(cancel)}
      @keydown=${this.handleKeyDown}
      @keyup=${this.handleKeyUp}
    >
      <div
        class="input-area"
        role="application"
        tabindex="0"
        aria-labelledby="instruction"
        aria-describedby="problem cancel-note"
        .autofocus=${true}
      >
        <b id="instruction">${texts.instruction}</b>
        <p class="caption" id="cancel-note">
          ${t.msg('Esc cancels.', { id: 'keys.way-out', desc: 'Any other key would be chosen' })}
        </p>
        <p class="problem" id="problem" role="alert">${texts.problem}</p>
      </div>
      <button slot="actions" part="button cancel" @click=${closeThen(cancel)}>
        ${t.msg('Cancel', { id: 'keys.cancel', desc: 'Button that leaves the keys as they are' })}
      </button>
      <button slot="actions" part="button remove" ?hidden=${!remove} @click=${closeThen(() => remove?.())}>
        ${texts.removeLabel}
      </button>
    </tetris-dialog>`;
  }
}
