import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { TEXT_LIMITS } from '@tetris-elements/formats';
import { isComposing } from '@tetris-elements/ui/input';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { ProgressElement } from '../progress-element.js';
import { workNames } from './messages.js';
import { workStyles } from './work.styles.js';

interface NameForm {
  /** The content and the part of the button. */
  readonly button: unknown;
  readonly part: string;
  readonly value?: string;
  /** It shows while nothing is wrong with the name. */
  readonly message?: string;
  readonly isQuiet?: boolean;
  /** It returns false if the name opens another pupil's work. */
  readonly submit: (name: string) => boolean;
}

/** The base class of the elements that deal with whose work is open. They send `work-change` after changing the progress. */
export abstract class WorkElement extends ProgressElement {
  static override styles = [ProgressElement.styles, workStyles];

  @state() private nameProblem: 'missing' | 'taken' | null = null;

  @query('input:not([hidden]), button') private readonly firstControl!: HTMLElement | null;
  @query('#pupil') private readonly field!: HTMLInputElement | null;

  protected get names(): ReturnType<typeof workNames> {
    return workNames(this.t);
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    (this.field ?? this.firstControl)?.focus(options);
  }

  /** The lesson then renders this element again, after it has noted where the focus is. */
  protected reportChange(): void {
    this.dispatchEvent(new Event('work-change', { bubbles: true, composed: true }));
  }

  /** The field never offers an earlier name. It is not in a `<form>`, which a sandboxed frame would not submit. */
  protected nameForm({ button, part, value = '', message = '', isQuiet, submit }: NameForm): TemplateResult {
    const send = (): void => {
      const name = this.field!.value.trim().slice(0, TEXT_LIMITS.pupil);
      this.nameProblem = !name ? 'missing' : submit(name) ? null : 'taken';
      if (this.nameProblem) this.field!.focus();
    };
    const handleKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.repeat || isComposing(event)) return;
      // The key would else also reach whatever gets the focus next.
      event.preventDefault();
      send();
    };
    return html`<label class="caption" for="pupil">
        ${this.t.msg('Your name', { id: 'lesson.hand-in.name', desc: 'Label of the field for the pupil’s name' })}
      </label>
      <div class="naming">
        <input
          id="pupil"
          part="name-field"
          required
          autocomplete="off"
          spellcheck="false"
          aria-describedby="explanation"
          maxlength=${TEXT_LIMITS.pupil}
          value=${value}
          @keydown=${handleKey}
        />
        <button class=${isQuiet ? nothing : 'primary'} part="button ${part}" @click=${send}>${button}</button>
      </div>
      <p class=${this.nameProblem ? 'failure' : nothing} role="status" part="message">
        ${dynamicText(this.nameProblemText ?? message)}
      </p>`;
  }

  private get nameProblemText(): string | null {
    const { msg } = this.t;
    if (!this.nameProblem) return null;
    return this.nameProblem === 'missing'
      ? msg('Enter your name first.', { id: 'lesson.hand-in.nameless', desc: 'The name field is empty' })
      : msg('Other work is saved under this name. Add something, such as your surname.', {
          id: 'lesson.name.taken',
          desc: 'Two pupils at one computer have given the same name',
        });
  }
}
