import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '@tetris-elements/i18n';
import { InternalElement } from '@tetris-elements/ui/element';
import { isComposing } from '@tetris-elements/ui/input';
import { define } from '@tetris-elements/ui/page';
import { icon } from '@tetris-elements/ui/widgets';
import { abbreviationCode, htmlCode } from './code.js';
import { feedback, progressText } from './feedback.js';
import { taskOf, type Round } from './round.js';
import { taskBoxStyles } from './task-box.styles.js';
import { applyEdit, type Edit } from './text-editing.js';
import { fixTyping } from './typing.js';

const ENTER_ICON = 'M19 5v9H5m5-5l-5 5 5 5';

/** How many more tags and texts than the sample has are shown of a wrong answer. */
const EXTRA_FRAGMENTS = 200;

/**
 * A task's sample, the feedback, and the text box for the answer. It fires `answer` with the typed text.
 * They share one shadow root because the text box names the sample as its description.
 *
 * @internal
 */
export class TaskBox extends InternalElement {
  static override styles = [InternalElement.styles, taskBoxStyles];

  @property({ attribute: false }) round!: Round;
  /** Whether the in-game keyboard takes the place of the device's own. */
  @property({ attribute: false }) screenKeyboard = false;

  @query('input') private readonly input!: HTMLInputElement | null;

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.input?.focus(options);
  }

  edit(edit: Edit): void {
    if (this.input) applyEdit(this.input, edit);
  }

  protected override render(): TemplateResult {
    const { t, round } = this;
    const label = t.msg('Your abbreviation', { id: 'emmet.answer', desc: 'Name of the text box' });
    const check = t.msg('Check', { id: 'emmet.check', desc: 'Button that hands in the answer, like Enter' });
    // The panes are keyed, so that after each answer the sample is scrolled to its top.
    return html`<div class="box field" part="box">
      ${keyed(round.last, panes(t, round))} ${feedback(t, round)}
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
          @keydown=${this.handleKey}
          @input=${handleInput}
          @compositionend=${handleInput}
        />
        <button
          class="primary"
          part="button check"
          aria-label=${check}
          title=${check}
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

  /** After a wrong answer, scrolls to the first line that differs. `scrollIntoView` would scroll the page too. */
  protected override updated(changed: PropertyValues<this>): void {
    const line = changed.has('round') && this.renderRoot.querySelector<HTMLElement>('.differs');
    if (!line) return;
    const scroller = line.closest('.panes')!;
    scroller.scrollTop = line.offsetTop + 2 * line.offsetHeight - scroller.clientHeight;
  }

  private handleKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    // A key that is held would cost a life in a moment.
    if (event.repeat) return;
    this.submit();
    // A wrong answer stays, selected: typing replaces it, and an arrow key keeps it for correcting.
    if (this.input!.matches(':focus')) this.input!.select();
  }

  private handleCheck(): void {
    this.focus({ preventScroll: true });
    this.submit();
  }

  private submit(): void {
    this.dispatchEvent(new CustomEvent('answer', { detail: this.input!.value }));
  }
}

function handleInput(event: Event): void {
  // Changing the text would break off a composition.
  if ((event as InputEvent).isComposing) return;
  const input = event.target as HTMLInputElement;
  const fixed = fixTyping(input.value);
  if (fixed === input.value) return;
  const caret = fixTyping(input.value.slice(0, input.selectionEnd!)).length;
  input.value = fixed;
  input.setSelectionRange(caret, caret);
}

function panes(t: Translator, round: Round): TemplateResult {
  const check = round.last?.check;
  const marked = check?.kind === 'different' ? check.difference.sample : undefined;
  const yours = wrongAnswer(t, round);
  return html`<div class="panes ${yours ? 'two' : ''}" role="group" aria-labelledby="progress" tabindex="0">
    <div>
      <p class="caption" id="progress">${progressText(t, round)}</p>
      <div id="sample" part="sample">${htmlCode(taskOf(round).sample.fragments, marked)}</div>
    </div>
    ${yours ? html`<div part="yours">${yours}</div>` : nothing}
  </div>`;
}

/** What a wrong answer would have produced, or where its syntax broke. */
function wrongAnswer({ msg }: Translator, round: Round): TemplateResult | null {
  const { check, answer = '' } = round.last ?? {};
  if (check?.kind === 'syntax') {
    const caption = msg('You typed', {
      id: 'emmet.typed',
      desc: 'Caption of an answer that Emmet cannot read',
    });
    return html`<p class="caption">${caption}</p>
      <div>${abbreviationCode(answer, check.at)}</div>`;
  }
  if (check?.kind !== 'different') return null;
  const { fragments } = check.result;
  const shown = fragments.slice(0, taskOf(round).sample.fragments.length + EXTRA_FRAGMENTS);
  const caption = msg('Yours gives', { id: 'emmet.yours', desc: 'Caption of the HTML of a wrong answer' });
  return html`<p class="caption">${caption}</p>
    <div>${htmlCode(shown, check.difference.answer)}${shown.length < fragments.length ? '…' : nothing}</div>`;
}

define('emmet-task-box', TaskBox);

declare global {
  interface HTMLElementTagNameMap {
    'emmet-task-box': TaskBox;
  }
}
