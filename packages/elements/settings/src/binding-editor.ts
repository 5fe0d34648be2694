import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { KEYS_PER_ACTION, type KeyAction } from '@tetris-elements/protocol';
import { InternalElement } from '@tetris-elements/ui/element';
import type { DialogListener } from '@tetris-elements/ui/settings';
import { icon } from '@tetris-elements/ui/widgets';
import { bindingEditorStyles } from './binding-editor.styles.js';
import { bind, conflictsOf, unbind, type Bindings, type Slot } from './bindings.js';
import type { InputPrompt, PromptRequest } from './input-prompt.js';
import { keyActionNames } from './key-action-names.js';

const PLUS_ICON = 'M12 5v14M5 12h14';

/** What the editor says about keys or about gamepad buttons. The arguments are names of actions and inputs. */
export interface EditorTexts {
  readonly add: (action: string) => string;
  readonly change: (action: string, input: string) => string;
  readonly none: string;
  readonly conflict: (input: string, otherAction: string) => string;
  readonly moved: (input: string, from: string, rest: string) => string;
  readonly movedLast: (input: string, from: string) => string;
}

/**
 * A row of inputs for each action, and the dialog that changes one. An input is a key or a gamepad button.
 *
 * @fires {CustomEvent<Bindings>} bindings-change - The player has changed an input.
 */
export abstract class BindingEditor<Action extends KeyAction, Input> extends InternalElement {
  static override styles = [InternalElement.styles, bindingEditorStyles];

  @property({ attribute: false }) bindings!: Bindings<Action, Input>;
  /** The actions that get a row. */
  @property({ attribute: false }) actions: readonly Action[] = [];
  @property({ attribute: false }) onDialog?: DialogListener;

  /** The slot that the open prompt fills. */
  @state() private editedSlot?: Slot<Action>;
  /** The last input that was taken from another action. */
  @state() private moved?: { input: Input; from: Action; to: Action };

  /** The part names of a row, and of a button that shows an input. */
  protected abstract readonly partNames: { readonly row: string; readonly input: string };
  protected abstract get texts(): EditorTexts;
  protected abstract nameOf(input: Input): string;
  protected abstract renderInput(input: Input): unknown;
  /** The prompt must have the id `prompt`. */
  protected abstract renderPrompt(request: PromptRequest<Input>): TemplateResult;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editedSlot = this.moved = undefined;
  }

  protected override render(): TemplateResult {
    const { editedSlot } = this;
    return html`${this.actions.map((action) => this.row(action))}
    ${editedSlot && this.renderPrompt(this.requestFor(editedSlot))}`;
  }

  private row(action: Action): TemplateResult {
    const { texts, partNames } = this;
    const name = keyActionNames(this.t)[action];
    // An input and the free slot share one template, so that the focus stays when one becomes the other.
    const button = (input: Input | undefined, index: number): TemplateResult => {
      const isFree = input === undefined;
      const label = isFree ? texts.add(name) : texts.change(name, this.nameOf(input));
      return html`<button
        class=${isFree ? 'key free' : 'key'}
        part="button ${partNames.input}"
        aria-label=${label}
        title=${label}
        @click=${() => this.openPrompt({ action, index })}
      >
        ${isFree ? icon(PLUS_ICON) : this.renderInput(input)}
      </button>`;
    };
    const inputsAndFreeSlot = [...this.bindings[action], undefined].slice(0, KEYS_PER_ACTION);
    return html`<div class="row bindings" part="row ${partNames.row}">
      <span class="label">${name}</span>
      <div class="keys">${inputsAndFreeSlot.map(button)}</div>
      <p class="caption warning" role="status">${this.warningFor(action)}</p>
    </div>`;
  }

  private warningFor(action: Action): string | typeof nothing {
    const { bindings, moved, texts } = this;
    const names = keyActionNames(this.t);
    if (!bindings[action].length) return texts.none;
    for (const input of bindings[action]) {
      const name = this.nameOf(input);
      // Only a page's script or storage can bind an input twice.
      const [otherAction] = conflictsOf(bindings, action, input);
      if (otherAction) return texts.conflict(name, names[otherAction]);
      if (moved?.to !== action || moved.input !== input) continue;
      const rest = bindings[moved.from].map((other) => this.nameOf(other)).join(', ');
      return rest ? texts.moved(name, names[moved.from], rest) : texts.movedLast(name, names[moved.from]);
    }
    return nothing;
  }

  private openPrompt(slot: Slot<Action>): void {
    this.moved = undefined;
    this.editedSlot = slot;
    this.onDialog?.(() => {
      this.renderRoot.querySelector<InputPrompt<Input>>('#prompt')?.close();
      this.editedSlot = undefined;
    });
  }

  private requestFor(slot: Slot<Action>): PromptRequest<Input> {
    const { bindings } = this;
    const finish = (changed: Bindings<Action, Input>): void => {
      this.editedSlot = undefined;
      this.dispatchEvent(new CustomEvent('bindings-change', { detail: changed }));
    };
    return {
      heading: keyActionNames(this.t)[slot.action],
      accept: (input) => {
        const [from] = conflictsOf(bindings, slot.action, input);
        if (from) this.moved = { input, from, to: slot.action };
        finish(bind(bindings, slot, input));
      },
      remove: slot.index < bindings[slot.action].length ? () => finish(unbind(bindings, slot)) : undefined,
      cancel: () => (this.editedSlot = undefined),
    };
  }
}
