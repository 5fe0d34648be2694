import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '@tetris-elements/i18n';
import { InternalElement } from '@tetris-elements/ui/element';
import { isComposing } from '@tetris-elements/ui/input';
import { define } from '@tetris-elements/ui/page';
import { icon } from '@tetris-elements/ui/widgets';
import type { CheckedAnswer } from './check-answer.js';
import { abbreviationCode, htmlCode } from './code.js';
import { answerBoxStyles } from './answer-box.styles.js';
import type { Task } from './tasks.js';
import { applyEdit, type Edit } from './text-editing.js';
import { fixTyping } from './typing.js';

const ENTER_ICON = 'M19 5v9H5m5-5l-5 5 5 5';

/** How many more tags and texts than the sample has are shown of a wrong answer. */
const EXTRA_FRAGMENTS = 200;

/**
 * A task's sample, the feedback, and the text box for the answer. They share one shadow root because the text box
 * names the sample as its description. It fires `typed` after each change of the text, and `answer` to have it checked.
 *
 * @internal
 */
export class AnswerBox extends InternalElement {
  static override styles = [InternalElement.styles, answerBoxStyles];

  @property({ attribute: false }) task!: Task;
  /** It stands above the sample. */
  @property({ attribute: false }) caption = '';
  /** The last try. A screen reader reads the feedback out for each new object, even if it says the same as before. */
  @property({ attribute: false }) last: CheckedAnswer | null = null;
  @property({ attribute: false }) feedback: unknown;
  /** Each change of it replaces what has been typed. */
  @property({ attribute: false }) text = '';
  @property({ attribute: false }) isReadOnly = false;
  /** Whether the in-game keyboard takes the place of the device's own. */
  @property({ attribute: false }) screenKeyboard = false;

  @query('input') private readonly input!: HTMLInputElement | null;

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.input?.focus(options);
  }

  edit(edit: Edit): void {
    if (!this.input) return;
    applyEdit(this.input, edit);
    this.send('typed');
  }

  protected override render(): TemplateResult {
    const { t, last } = this;
    const label = t.msg('Your abbreviation', { id: 'emmet.answer', desc: 'Name of the text box' });
    const check = t.msg('Check', { id: 'emmet.check', desc: 'Button that hands in the answer, like Enter' });
    // The panes are keyed, so that after each answer the sample is scrolled to its top.
    return html`<div class="box field" part="box">
      ${keyed(last, panes(t, this))}
      <div class="feedback" part="feedback" role="status">${keyed(last, this.feedback)}</div>
      <div class="answer" dir="ltr">
        <input
          part="answer"
          aria-label=${label}
          aria-describedby="sample"
          placeholder=${label}
          inputmode=${this.screenKeyboard ? 'none' : 'text'}
          .enterKeyHint=${'send'}
          autocomplete="off"
          autocapitalize="none"
          spellcheck="false"
          ?readonly=${this.isReadOnly}
          @keydown=${this.handleKey}
          @input=${this.handleInput}
          @compositionend=${this.handleInput}
        />
        <button
          class="primary"
          part="button check"
          aria-label=${check}
          title=${check}
          ?hidden=${this.isReadOnly}
          @click=${this.handleCheck}
        >
          ${icon(ENTER_ICON)}
        </button>
      </div>
    </div>`;
  }

  protected override firstUpdated(): void {
    // The attribute is newer than the template checker, which would refuse it.
    this.input!.setAttribute('autocorrect', 'off');
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('text') && this.input!.value !== this.text) this.input!.value = this.text;
    if (changed.has('last')) this.scrollToDifference();
  }

  /** `scrollIntoView` would scroll the page too. */
  private scrollToDifference(): void {
    const line = this.renderRoot.querySelector<HTMLElement>('.differs');
    if (!line) return;
    const scroller = line.closest('.panes')!;
    scroller.scrollTop = line.offsetTop + 2 * line.offsetHeight - scroller.clientHeight;
  }

  private handleKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event) || this.isReadOnly) return;
    event.preventDefault();
    // A key that is held would cost a life in a moment.
    if (event.repeat) return;
    this.send('answer');
    // A wrong answer stays, selected: typing replaces it, and an arrow key keeps it for correcting.
    if (this.input!.matches(':focus')) this.input!.select();
  }

  private handleCheck(): void {
    this.focus({ preventScroll: true });
    this.send('answer');
  }

  private handleInput(event: Event): void {
    // Changing the text would break off a composition.
    if (!(event as InputEvent).isComposing) fixText(this.input!);
    this.send('typed');
  }

  private send(type: 'typed' | 'answer'): void {
    this.dispatchEvent(new CustomEvent(type, { detail: this.input!.value }));
  }
}

function fixText(input: HTMLInputElement): void {
  const fixed = fixTyping(input.value);
  if (fixed === input.value) return;
  const caret = fixTyping(input.value.slice(0, input.selectionEnd!)).length;
  input.value = fixed;
  input.setSelectionRange(caret, caret);
}

function panes(t: Translator, { task, caption, last }: AnswerBox): TemplateResult {
  const check = last?.check;
  const marked = check?.kind === 'different' ? check.difference.sample : undefined;
  const yours = last && wrongAnswer(t, task, last);
  return html`<div class="panes ${yours ? 'two' : ''}" role="group" aria-labelledby="caption" tabindex="0">
    <div>
      <p class="caption" id="caption">${caption}</p>
      <div id="sample" part="sample">${htmlCode(task.sample.fragments, marked)}</div>
    </div>
    ${yours ? html`<div part="yours">${yours}</div>` : nothing}
  </div>`;
}

/** What a wrong answer would have produced, or where its syntax error is. */
function wrongAnswer(
  { msg }: Translator,
  task: Task,
  { answer, check }: CheckedAnswer,
): TemplateResult | null {
  if (check.kind === 'syntax') {
    const caption = msg('You typed', {
      id: 'emmet.typed',
      desc: 'Caption of an answer that Emmet cannot read',
    });
    return html`<p class="caption">${caption}</p>
      <div>${abbreviationCode(answer, check.at)}</div>`;
  }
  if (check.kind !== 'different') return null;
  const { fragments } = check.result;
  const shown = fragments.slice(0, task.sample.fragments.length + EXTRA_FRAGMENTS);
  const caption = msg('Yours gives', { id: 'emmet.yours', desc: 'Caption of the HTML of a wrong answer' });
  return html`<p class="caption">${caption}</p>
    <div>${htmlCode(shown, check.difference.answer)}${shown.length < fragments.length ? '…' : nothing}</div>`;
}

define('emmet-answer-box', AnswerBox);

declare global {
  interface HTMLElementTagNameMap {
    'emmet-answer-box': AnswerBox;
  }
}
