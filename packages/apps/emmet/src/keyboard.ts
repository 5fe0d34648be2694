import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Translator } from '@tetris-elements/i18n';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import { keyboardStyles } from './keyboard.styles.js';
import { LETTERS, LOWER_SYMBOLS, UPPER_SYMBOLS, wordsFor } from './keys.js';
import { emmetNames } from './messages.js';
import type { Task } from './tasks.js';
import type { Edit } from './text-editing.js';

const KEY_ICONS = {
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
  space: 'M4 11v5h16v-5',
  erase: 'M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6',
  clear: ICONS.delete,
  capitals: 'M12 4l8 9h-4v7H8v-7H4z',
};

/**
 * The in-game keyboard: symbols and the task's words on its first level, single letters on its second.
 * It fires `edit` with an `Edit`, and `tap` when a key was pressed with a finger or the mouse.
 *
 * @internal
 */
export class ScreenKeyboard extends InternalElement {
  static override styles = [InternalElement.styles, keyboardStyles];

  @property({ attribute: false }) task!: Task;

  @state() private level: 'symbols' | 'letters' | 'capitals' = 'symbols';

  /** Goes back to the first level. */
  reset(): void {
    this.level = 'symbols';
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const labels = keyNames(t);
    const onSymbols = this.level === 'symbols';
    const tool = (name: keyof typeof KEY_ICONS, edit: Edit): TemplateResult =>
      html`<button
        class="tool ${name}"
        part="key"
        tabindex="-1"
        aria-label=${labels[name]}
        @click=${() => this.send(edit)}
      >
        ${icon(KEY_ICONS[name])}
      </button>`;
    return html`<div
      class="keyboard"
      data-every-press
      translate="no"
      part="keyboard"
      dir="ltr"
      role="toolbar"
      aria-label=${emmetNames(t).keyboard}
      @mousedown=${keepFocus}
      @click=${this.handleClick}
      @keydown=${moveFocus}
    >
      ${onSymbols ? this.symbols(this.task) : this.letters(labels.capitals)}
      <div class="keys edits">
        <button
          class="tool"
          part="key"
          tabindex="-1"
          aria-label="abc: ${labels.letters}"
          aria-pressed=${onSymbols ? 'false' : 'true'}
          @click=${() => (this.level = onSymbols ? 'letters' : 'symbols')}
        >
          abc
        </button>
        ${tool('left', 'left')} ${tool('right', 'right')} ${tool('space', { insert: ' ' })}
        ${tool('clear', 'clear')} ${tool('erase', 'erase')}
      </div>
    </div>`;
  }

  private symbols(task: Task): TemplateResult {
    return html`<div class="keys">${UPPER_SYMBOLS.map((symbol) => this.key(symbol))}</div>
      <div class="words">${wordsFor(task).map((word, index) => this.key(word, !index))}</div>
      <div class="keys lower">${LOWER_SYMBOLS.map((symbol) => this.key(symbol))}</div>`;
  }

  private letters(capitalsName: string): TemplateResult {
    const capitals = this.level === 'capitals';
    return html`<div class="keys letters">
      ${LETTERS.map((letter, index) => this.key(capitals ? letter.toUpperCase() : letter, !index))}
      <button
        class="tool"
        part="key"
        tabindex="-1"
        aria-label=${capitalsName}
        aria-pressed=${capitals ? 'true' : 'false'}
        @click=${() => (this.level = capitals ? 'letters' : 'capitals')}
      >
        ${icon(KEY_ICONS.capitals)}
      </button>
    </div>`;
  }

  /** Tab stops at one key only; the arrow keys reach the others. */
  private key(text: string, tabStop = false): TemplateResult {
    return html`<button part="key" tabindex=${tabStop ? 0 : -1} @click=${() => this.send({ insert: text })}>
      ${text}
    </button>`;
  }

  private send(edit: Edit): void {
    this.dispatchEvent(new CustomEvent('edit', { detail: edit }));
  }

  /** A click by a hardware key or a screen reader is no tap, so the focus then stays on the keyboard. */
  private handleClick(event: MouseEvent): void {
    if (event.detail) this.dispatchEvent(new CustomEvent('tap'));
  }
}

function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  const keys = [...(event.currentTarget as Element).querySelectorAll('button')];
  keys.at((keys.indexOf(event.target as HTMLButtonElement) + step) % keys.length)!.focus();
}

function keyNames({ msg }: Translator): Record<keyof typeof KEY_ICONS | 'letters', string> {
  return {
    letters: msg('All letters', { id: 'emmet.key.letters', desc: 'Key that shows the second level' }),
    capitals: msg('Capitals', { id: 'emmet.key.capitals', desc: 'The shift key' }),
    left: msg('Cursor left', { id: 'emmet.key.left', desc: 'A key' }),
    right: msg('Cursor right', { id: 'emmet.key.right', desc: 'A key' }),
    space: msg('Space', { id: 'emmet.key.space', desc: 'The space bar' }),
    erase: msg('Backspace', { id: 'emmet.key.erase', desc: 'Key that deletes one character' }),
    clear: msg('Delete all', { id: 'emmet.key.clear', desc: 'Key that empties the text box' }),
  };
}

define('emmet-keyboard', ScreenKeyboard);

declare global {
  interface HTMLElementTagNameMap {
    'emmet-keyboard': ScreenKeyboard;
  }
}
