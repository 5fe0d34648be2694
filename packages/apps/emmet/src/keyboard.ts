import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { icon } from '@tetris-elements/ui/widgets';
import type { AnswerBox } from './answer-box.js';
import { LETTERS, LOWER_SYMBOLS, UPPER_SYMBOLS, wordsFor } from './keys.js';
import { names } from './names.js';
import type { Task } from './tasks.js';

const ICONS = {
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
  space: 'M4 11v5h16v-5',
  erase: 'M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  capitals: 'M12 4l8 9h-4v7H8v-7H4z',
};

/** The in-game keyboard: symbols and the task's words on its first level, single letters on its second. */
export class Keyboard {
  private level: 'symbols' | 'letters' | 'capitals' = 'symbols';

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly box: AnswerBox,
  ) {}

  /** Back to the first level. */
  reset(): void {
    this.show('symbols');
  }

  render(t: Translator, task: Task): TemplateResult {
    const { box } = this;
    const labels = keyNames(t);
    const onSymbols = this.level === 'symbols';
    const tool = (name: keyof typeof ICONS, act: () => void): TemplateResult =>
      html`<button class="tool ${name}" part="key" tabindex="-1" aria-label=${labels[name]} @click=${act}>
        ${icon(ICONS[name])}
      </button>`;
    return html`<div
      class="keyboard"
      data-every-press
      translate="no"
      part="keyboard"
      dir="ltr"
      role="toolbar"
      aria-label=${names(t).keyboard}
      @mousedown=${keepFocus}
      @click=${this.returnFocus}
      @keydown=${moveFocus}
    >
      ${onSymbols ? this.symbols(task) : this.letters(labels.capitals)}
      <div class="keys edits">
        <button
          class="tool"
          part="key"
          tabindex="-1"
          aria-label="abc: ${labels.letters}"
          aria-pressed=${onSymbols ? 'false' : 'true'}
          @click=${() => this.show(onSymbols ? 'letters' : 'symbols')}
        >
          abc
        </button>
        ${tool('left', () => box.moveCaret(-1))} ${tool('right', () => box.moveCaret(1))}
        ${tool('space', () => box.insert(' '))} ${tool('clear', () => box.clear())}
        ${tool('erase', () => box.erase())}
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
        @click=${() => this.show(capitals ? 'letters' : 'capitals')}
      >
        ${icon(ICONS.capitals)}
      </button>
    </div>`;
  }

  /** Tab stops at one key only; the arrow keys reach the others. */
  private key(text: string, tabStop = false): TemplateResult {
    return html`<button part="key" tabindex=${tabStop ? 0 : -1} @click=${() => this.box.insert(text)}>
      ${text}
    </button>`;
  }

  private show(level: Keyboard['level']): void {
    this.level = level;
    this.host.requestUpdate();
  }

  /** After a tap the caret shows. Whoever came here by key or screen reader stays here. */
  private readonly returnFocus = (event: MouseEvent): void => {
    if (event.detail) this.box.focus({ preventScroll: true });
  };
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

function keyNames({ msg }: Translator): Record<keyof typeof ICONS | 'letters', string> {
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
