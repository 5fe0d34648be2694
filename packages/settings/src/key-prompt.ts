import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { learnKey } from '@tetris-elements/tetris-ui/names';
import { closeThen } from '@tetris-elements/ui/dialogs';
import { isComposing } from '@tetris-elements/ui/input';

/** The game never takes these, or cannot tell when they are let go. */
const RESERVED = /^(Control|Alt|Meta|OS|CapsLock|Unidentified|$)/;

export interface KeyAnswers {
  readonly take: (code: string) => void;
  /** Absent if there is no key to remove. */
  readonly remove: (() => void) | undefined;
  readonly cancel: () => void;
}

/**
 * A dialog that waits for one key. The key counts when it is let go, so that neither its repeats nor its
 * release reach the button or the dialog behind, and Shift can still be part of Shift+Tab.
 */
export class KeyPrompt {
  private pressed: string | null = null;
  private refused = false;

  constructor(private readonly redraw: () => void) {}

  render(t: Translator, heading: string, { take, remove, cancel }: KeyAnswers): TemplateResult {
    const { msg } = t;
    const release = (event: KeyboardEvent): void => {
      if (event.code !== this.pressed) return;
      event.preventDefault();
      closeThen(() => take(event.code))(event);
    };
    const refusal = msg('That key cannot be used. Try another.', {
      id: 'keys.refused',
      desc: 'Said of Ctrl, Alt and the like',
    });
    // As an application, the box gets the keys that a screen reader would otherwise use itself.
    return html`<tetris-dialog
      question
      exportparts="dialog, dialog-heading"
      .t=${t}
      .heading=${heading}
      @dismiss=${closeThen(cancel)}
      @keydown=${(event: KeyboardEvent) => this.press(event)}
      @keyup=${release}
    >
      <div
        class="catcher"
        role="application"
        tabindex="0"
        aria-labelledby="ask"
        aria-describedby="way-out"
        .autofocus=${true}
      >
        <b id="ask">${msg('Press the key you want.', { id: 'keys.press', desc: 'While a key is chosen' })}</b>
        <p class="caption" id="way-out">
          ${msg('Esc cancels.', { id: 'keys.way-out', desc: 'Any other key would be chosen' })}
        </p>
        <p class="refusal" role="alert">${this.refused ? refusal : nothing}</p>
      </div>
      <button slot="actions" part="button cancel" @click=${closeThen(cancel)}>
        ${msg('Cancel', { id: 'keys.cancel', desc: 'Button that leaves the keys as they are' })}
      </button>
      <button slot="actions" part="button remove" ?hidden=${!remove} @click=${closeThen(() => remove?.())}>
        ${msg('Remove key', { id: 'keys.remove', desc: 'Button that frees a key' })}
      </button>
    </tetris-dialog>`;
  }

  private press(event: KeyboardEvent): void {
    const leaves = event.code === 'Tab' || event.code === 'Escape';
    if (leaves) this.pressed = null;
    if (leaves || isComposing(event) || (event.target as Element).localName === 'button') return;
    this.refused = event.ctrlKey || event.altKey || event.metaKey || RESERVED.test(event.code);
    this.redraw();
    if (this.refused) return void (this.pressed = null);
    event.preventDefault();
    learnKey(event);
    // A repeat may be the Enter that opened the dialog.
    if (!event.repeat) this.pressed = event.code;
  }
}
