import { state } from 'lit/decorators.js';
import { learnKey } from '@tetris-elements/tetris-ui/names';
import { isComposing } from '@tetris-elements/ui/input';
import { define } from '@tetris-elements/ui/page';
import { InputPrompt, type PromptTexts } from './input-prompt.js';

/** The game never takes these, or cannot tell when they are let go. */
const RESERVED = /^(Control|Alt|Meta|OS|CapsLock|Unidentified|$)/;

/**
 * A dialog that waits for one key. The key counts when it is let go, so that neither its repeats nor its
 * release reach the button or the dialog behind, and Shift can still be part of Shift+Tab.
 *
 * @element tetris-key-prompt
 */
class KeyPrompt extends InputPrompt<string> {
  @state() private isRefused = false;

  private pressedCode: string | null = null;

  protected get texts(): PromptTexts {
    const { msg } = this.t;
    const refusal = msg('That key cannot be used. Try another.', {
      id: 'keys.refused',
      desc: 'Said of Ctrl, Alt and the like',
    });
    return {
      instruction: msg('Press the key you want.', { id: 'keys.press', desc: 'While a key is chosen' }),
      problem: this.isRefused ? refusal : undefined,
      removeLabel: msg('Remove key', { id: 'keys.remove', desc: 'Button that frees a key' }),
    };
  }

  protected override handleKeyDown(event: KeyboardEvent): void {
    const isNavigation = event.code === 'Tab' || event.code === 'Escape';
    if (isNavigation) this.pressedCode = null;
    if (isNavigation || isComposing(event) || (event.target as Element).localName === 'button') return;
    this.isRefused = event.ctrlKey || event.altKey || event.metaKey || RESERVED.test(event.code);
    if (this.isRefused) {
      this.pressedCode = null;
      return;
    }
    event.preventDefault();
    learnKey(event);
    // A repeat may be the Enter that opened the dialog.
    if (!event.repeat) this.pressedCode = event.code;
  }

  protected override handleKeyUp(event: KeyboardEvent): void {
    if (event.code !== this.pressedCode) return;
    event.preventDefault();
    this.accept(event.code);
  }
}

define('tetris-key-prompt', KeyPrompt);
