import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { KEYS_PER_ACTION, type KeyAction } from '@tetris-elements/protocol';
import { icon } from '@tetris-elements/ui/widgets';
import { bind, conflictsOf, unbind, type Bindings, type Slot } from './bindings.js';
import type { Device, Prompt } from './device.js';
import { keyActionNames } from './key-action-names.js';

const PLUS_ICON = 'M12 5v14M5 12h14';

/** A row of keys or gamepad buttons for each action, and the dialog that changes one. */
export class BindingEditor<Action extends KeyAction, Input> implements ReactiveController {
  private editing: { slot: Slot<Action>; prompt: Prompt<Input>; end: AbortController } | null = null;
  /** The last input that was taken from another action. */
  private moved: { input: Input; from: Action; to: Action } | null = null;

  /** @param interrupt Called before the dialog covers the page, so that a game can pause. */
  constructor(
    private readonly host: LitElement,
    private readonly device: Device<Input>,
    private readonly keep: (bindings: Bindings<Action, Input>) => void,
    private readonly interrupt: () => void,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.withdraw();
    this.moved = null;
  }

  /** Stops waiting for an input. */
  withdraw(): void {
    if (!this.editing) return;
    this.editing.end.abort();
    this.editing = null;
    this.host.requestUpdate();
  }

  rows(t: Translator, bindings: Bindings<Action, Input>, actions: readonly Action[]): TemplateResult[] {
    return actions.map((action) => this.row(t, bindings, action));
  }

  dialog(t: Translator, bindings: Bindings<Action, Input>): unknown {
    if (!this.editing) return nothing;
    const { slot, prompt } = this.editing;
    const finish = (changed: Bindings<Action, Input>): void => {
      this.withdraw();
      this.keep(changed);
    };
    return prompt.render(t, keyActionNames(t)[slot.action], {
      take: (input) => {
        const [from] = conflictsOf(bindings, slot.action, input);
        if (from) this.moved = { input, from, to: slot.action };
        finish(bind(bindings, slot, input));
      },
      remove: slot.index < bindings[slot.action].length ? () => finish(unbind(bindings, slot)) : undefined,
      cancel: () => this.withdraw(),
    });
  }

  private row(t: Translator, bindings: Bindings<Action, Input>, action: Action): TemplateResult {
    const { device } = this;
    const name = keyActionNames(t)[action];
    const words = device.words(t);
    // One template for an input and for the free place, so that focus stays when one becomes the other.
    const button = (input: Input | undefined, index: number): TemplateResult => {
      const isFree = input === undefined;
      const label = isFree ? words.add(name) : words.change(name, device.nameOf(input, t));
      return html`<button
        class=${isFree ? 'key free' : 'key'}
        part="button ${device.inputPart}"
        aria-label=${label}
        title=${label}
        @click=${() => this.edit({ action, index })}
      >
        ${isFree ? icon(PLUS_ICON) : device.faceOf(input, t)}
      </button>`;
    };
    const inputsAndFreePlace = [...bindings[action], undefined].slice(0, KEYS_PER_ACTION);
    return html`<div class="row bindings" part="row ${device.rowPart}">
      <span class="label">${name}</span>
      <div class="keys">${inputsAndFreePlace.map(button)}</div>
      <p class="caption warning" role="status">${this.remark(t, bindings, action)}</p>
    </div>`;
  }

  private remark(t: Translator, bindings: Bindings<Action, Input>, action: Action): string | typeof nothing {
    const { device, moved } = this;
    const names = keyActionNames(t);
    const words = device.words(t);
    if (!bindings[action].length) return words.none;
    for (const input of bindings[action]) {
      const name = device.nameOf(input, t);
      // Only a page's script or storage can bind an input twice.
      const [otherAction] = conflictsOf(bindings, action, input);
      if (otherAction) return words.conflict(name, names[otherAction]);
      if (moved?.to !== action || moved.input !== input) continue;
      const rest = bindings[moved.from].map((other) => device.nameOf(other, t)).join(', ');
      return rest ? words.moved(name, names[moved.from], rest) : words.movedLast(name, names[moved.from]);
    }
    return nothing;
  }

  private edit(slot: Slot<Action>): void {
    this.withdraw();
    this.moved = null;
    const end = new AbortController();
    this.editing = { slot, prompt: this.device.prompt(end.signal), end };
    this.interrupt();
    this.host.requestUpdate();
  }
}
