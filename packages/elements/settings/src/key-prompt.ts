import type { TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { learnKey } from '@tetris-elements/tetris-ui/names';
import { closeThen } from '@tetris-elements/ui/dialogs';
import { isComposing } from '@tetris-elements/ui/input';
import type { Answers, Prompt } from './device.js';
import { promptDialog } from './prompt-dialog.js';

/** The game never takes these, or cannot tell when they are let go. */
const RESERVED = /^(Control|Alt|Meta|OS|CapsLock|Unidentified|$)/;

/**
 * A dialog that waits for one key. The key counts when it is let go, so that neither its repeats nor its
 * release reach the button or the dialog behind, and Shift can still be part of Shift+Tab.
 */
export class KeyPrompt implements Prompt<string> {
  private pressed: string | null = null;
  private refused = false;

  constructor(private readonly redraw: () => void) {}

  render(t: Translator, heading: string, { take, remove, cancel }: Answers<string>): TemplateResult {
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
    return promptDialog(t, {
      heading,
      request: msg('Press the key you want.', { id: 'keys.press', desc: 'While a key is chosen' }),
      obstacle: this.refused ? refusal : undefined,
      removeLabel: msg('Remove key', { id: 'keys.remove', desc: 'Button that frees a key' }),
      remove,
      cancel,
      onKeyDown: (event) => this.press(event),
      onKeyUp: release,
    });
  }

  private press(event: KeyboardEvent): void {
    const leaves = event.code === 'Tab' || event.code === 'Escape';
    if (leaves) this.pressed = null;
    if (leaves || isComposing(event) || (event.target as Element).localName === 'button') return;
    this.refused = event.ctrlKey || event.altKey || event.metaKey || RESERVED.test(event.code);
    this.redraw();
    if (this.refused) {
      this.pressed = null;
      return;
    }
    event.preventDefault();
    learnKey(event);
    // A repeat may be the Enter that opened the dialog.
    if (!event.repeat) this.pressed = event.code;
  }
}
