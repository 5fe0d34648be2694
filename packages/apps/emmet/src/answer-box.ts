import { html, type LitElement, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Translator } from '@tetris-elements/i18n';
import { isComposing } from '@tetris-elements/ui/input';
import { icon } from '@tetris-elements/ui/widgets';
import { mendTyping } from './typing.js';

const ENTER_ICON = 'M19 5v9H5m5-5l-5 5 5 5';

/** Set from here, because the attribute is newer than the template checker. */
const stopAutocorrection = (input?: Element): void => input?.setAttribute('autocorrect', 'off');

/** The text box at the foot of the sample, and the edits that the in-game keyboard makes in it. */
export class AnswerBox {
  constructor(
    private readonly host: LitElement,
    private readonly submit: (answer: string) => void,
  ) {}

  private get input(): HTMLInputElement | null {
    return this.host.shadowRoot?.querySelector('.answer input') ?? null;
  }

  render({ msg }: Translator, screenKeyboard: boolean): TemplateResult {
    const label = msg('Your abbreviation', { id: 'emmet.answer', desc: 'Name of the text box' });
    const check = msg('Check', { id: 'emmet.check', desc: 'Button that hands in the answer, like Enter' });
    return html`<div class="answer" dir="ltr">
      <input
        part="answer"
        aria-label=${label}
        aria-describedby="sample"
        placeholder=${label}
        inputmode=${screenKeyboard ? 'none' : 'text'}
        .enterKeyHint=${'send'}
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        ${ref(stopAutocorrection)}
        @keydown=${this.onKey}
        @input=${this.onInput}
        @compositionend=${this.onInput}
      />
      <button class="primary" part="button check" aria-label=${check} title=${check} @click=${this.onCheck}>
        ${icon(ENTER_ICON)}
      </button>
    </div>`;
  }

  focus(options?: FocusOptions): void {
    this.input?.focus(options);
  }

  clear(): void {
    if (this.input) this.input.value = '';
  }

  insert(text: string): void {
    const input = this.input!;
    input.setRangeText(text, input.selectionStart!, input.selectionEnd!, 'end');
    this.showCaret();
  }

  /** Deletes the selection, or else the character before the caret. */
  erase(): void {
    const input = this.input!;
    if (input.selectionStart === input.selectionEnd) input.selectionStart = this.placeBeside(-1);
    this.insert('');
  }

  moveCaret(direction: -1 | 1): void {
    const input = this.input!;
    const [start, end] = [input.selectionStart!, input.selectionEnd!];
    const edge = direction < 0 ? start : end;
    const place = start === end ? this.placeBeside(direction) : edge;
    input.setSelectionRange(place, place);
    this.showCaret();
  }

  /** One character from the caret, which may be two code units. */
  private placeBeside(direction: -1 | 1): number {
    const { value, selectionStart } = this.input!;
    const caret = selectionStart!;
    const character = direction < 0 ? /.$/su.exec(value.slice(0, caret)) : /^./su.exec(value.slice(caret));
    return caret + direction * (character?.[0].length ?? 0);
  }

  /** A browser follows the caret only when a real key moves it. The font gives each character the same width. */
  private showCaret(): void {
    const input = this.input!;
    const share = input.selectionStart! / Math.max(1, input.value.length);
    input.scrollLeft = share * input.scrollWidth - input.clientWidth / 2;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    // A key that is held would spend a life in a moment.
    if (event.repeat) return;
    this.submit(this.input!.value);
    // If it was wrong it stays: typing replaces it, and an arrow key keeps it for mending.
    if (this.input!.matches(':focus')) this.input!.select();
  };

  private readonly onCheck = (): void => {
    this.focus({ preventScroll: true });
    this.submit(this.input!.value);
  };

  private readonly onInput = (event: Event): void => {
    // Changing the text would break off a composition.
    if ((event as InputEvent).isComposing) return;
    const input = event.target as HTMLInputElement;
    const mended = mendTyping(input.value);
    if (mended === input.value) return;
    const caret = mendTyping(input.value.slice(0, input.selectionEnd!)).length;
    input.value = mended;
    input.setSelectionRange(caret, caret);
  };
}
