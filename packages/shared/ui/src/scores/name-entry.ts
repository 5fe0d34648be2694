import { html, nothing, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { str, type Translator } from '@tetris-elements/i18n';
import { clipName, type EntryNotice, type ScoreEntry } from '@tetris-elements/store';
import { InternalElement } from '../element/index.js';
import { consumeKey, isComposing, isShortcut, RESULT_WAIT } from '../input/index.js';
import { define } from '../page/index.js';
import { renderOnChange, storeProblemTexts } from '../stored/index.js';
import { dynamicText } from '../widgets/index.js';
import { nameEntryStyles } from './name-entry.styles.js';

/**
 * Shows a result's place in the high scores and a field for the name, or why the result is not stored.
 *
 * @element tetris-name-entry
 * @attr {boolean} compact - Smaller margins and buttons, for the result dialog.
 * @fires {CustomEvent<Promise<void>>} name-confirm - The player has confirmed a name. The promise resolves when storing it has ended.
 */
export class NameEntry extends InternalElement {
  static override styles = [InternalElement.styles, nameEntryStyles];

  @property({ attribute: false }) entry?: ScoreEntry;

  @query('div') private readonly box!: HTMLElement | null;
  @query('input') private readonly field!: HTMLInputElement | null;

  /** Whether the player began to type before the field was there. */
  private needsFocus = false;
  /** When the player last pressed a key that was still meant for the round. */
  private lateKeyAt = -Infinity;

  constructor() {
    super();
    renderOnChange(this, () => this.entry);
  }

  /** Moves the focus to the end of the name. */
  override focus(): void {
    this.performUpdate();
    const { field } = this;
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  /**
   * While a name is asked for, types a letter that was pressed outside the field into it. Returns whether it consumed the key.
   *
   * @param isPlayKey Whether the round had a use for this key. Until the player has paused for a moment, it then counts only as a capital.
   */
  typeLetter(event: KeyboardEvent, isPlayKey: boolean): boolean {
    const { entry, field } = this;
    if (!entry?.asksForName || !this.box?.getClientRects().length || isShortcut(event)) return false;
    const isCapital = /^\p{Lu}$/u.test(event.key) && !event.getModifierState('CapsLock');
    const quietFor = Date.now() - Math.max(entry.at, this.lateKeyAt);
    const isLate = isPlayKey && !isCapital && !entry.name && quietFor < RESULT_WAIT;
    if (isLate) this.lateKeyAt = Date.now();
    if (!/^(\S|Dead)$/u.test(event.key)) return false;
    const counts = !event.repeat && !isLate;
    // The browser types the letter into whatever has the focus after this event.
    if (counts && field) this.focus();
    else event.preventDefault();
    if (counts && !field && event.key !== 'Dead') {
      this.needsFocus = true;
      void entry.rename(clipName(entry.name + event.key));
    }
    consumeKey(event);
    return true;
  }

  protected override render(): TemplateResult {
    const { entry } = this;
    const notice = entry?.notice?.(this.t);
    const isShown = entry?.takesName || entry?.failure || notice?.text;
    const retryLabel = entry?.failure && !entry.takesName ? retryText(this.t) : notice?.retryLabel;
    // The status is there before its text, or a screen reader would not say it.
    return html`<div class=${isShown ? 'entry panel' : ''} part=${isShown ? 'entry' : ''}>
      <div role="status">${entry && statusOf(this.t, entry, notice)}</div>
      ${entry?.takesName ? this.nameForm(entry, notice) : nothing}
      ${entry && retryLabel ? this.retryButton(entry, retryLabel) : nothing}
    </div>`;
  }

  protected override updated(): void {
    if (!this.needsFocus || (this.entry?.asksForName && !this.field)) return;
    this.needsFocus = false;
    this.focus();
  }

  private retryButton(entry: ScoreEntry, label: string): TemplateResult {
    return html`<button part="button retry" @click=${() => entry.retry().then(() => this.focus())}>
      ${label}
    </button>`;
  }

  private nameForm(entry: ScoreEntry, notice?: EntryNotice): TemplateResult {
    const { t } = this;
    const { suggestedName: offer } = entry;
    const handleInput = (event: InputEvent): void => {
      const field = event.target as HTMLInputElement;
      // Changing the text while an input method composes it would break off the word.
      if (!event.isComposing && field.value !== clipName(field.value)) field.value = clipName(field.value);
      void entry.rename(field.value);
    };
    const confirm = (): void => {
      this.dispatchEvent(
        new CustomEvent('name-confirm', { detail: entry.rename(entry.name || offer, true) }),
      );
    };
    // There is no `<form>`, because a sandboxed frame may not submit one.
    const confirmOnEnter = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || isComposing(event)) return;
      // The key must not also press what gets the focus next.
      event.preventDefault();
      confirm();
    };
    const label =
      notice?.nameLabel ?? t.msg('Your name', { id: 'entry.name', desc: 'Label of the name field' });
    return html`<label class="caption" for="name">${label}</label>
      <div class="naming">
        <input
          id="name"
          part="name-field"
          dir="auto"
          autocomplete="off"
          spellcheck="false"
          .enterKeyHint=${'done'}
          .value=${entry.name}
          @input=${handleInput}
          @compositionend=${handleInput}
          @keydown=${confirmOnEnter}
        />
        <button class=${offer ? 'offer' : ''} part="button confirm" @click=${confirm}>
          <span>${dynamicText(confirmText(t, entry.confirmed, offer))}</span>
        </button>
      </div>`;
  }
}

define('tetris-name-entry', NameEntry);

export function retryText({ msg }: Translator): string {
  return msg('Try again', { id: 'entry.retry', desc: 'Button after a result could not be stored' });
}

function statusOf(t: Translator, { place, failure, confirmed }: ScoreEntry, notice?: EntryNotice): unknown {
  const { msg } = t;
  const cause = failure && storeProblemTexts(t)[failure];
  const note =
    notice?.text &&
    html`<p class="notice ${notice.isProblem ? 'failure' : ''}" part="notice">
      ${dynamicText(notice.text)}
    </p>`;
  if (!place) {
    const resultLost = msg(str`Your result was not stored. ${cause}`, {
      id: 'entry.failed',
      desc: 'Followed by the cause',
    });
    return cause ? html`<p class="failure">${resultLost}</p>` : note;
  }
  const nameLost = msg(str`Your name was not stored. ${cause}`, {
    id: 'entry.name-failed',
    desc: 'Followed by the cause',
  });
  const nameStored = msg('Your name is stored.', {
    id: 'entry.stored',
    desc: 'After the name was confirmed',
  });
  return html`<p class="placing" part="placing">${placeText(t, place)}</p>
    ${note} ${cause && html`<p class="failure">${nameLost}</p>`}
    ${confirmed ? html`<p class="visually-hidden">${nameStored}</p>` : nothing}`;
}

function placeText({ msg }: Translator, place: number): string {
  if (place === 1) return msg('New best!', { id: 'entry.best', desc: 'The result leads the high scores' });
  return msg(str`Place ${place} in the high scores`, {
    id: 'entry.place',
    desc: 'The result has entered the top 20',
  });
}

/** An offered name is shown on the button and not in the field, where it would look entered. */
function confirmText({ msg }: Translator, confirmed: boolean, offer: string): string {
  if (confirmed)
    return msg('Entered ✓', { id: 'entry.confirmed', desc: 'The button after the name was confirmed' });
  return offer
    ? msg(str`I am ${offer}`, {
        id: 'entry.offer',
        desc: 'Button beside the empty name field; the last name that was given on this computer',
      })
    : msg('Enter name', { id: 'entry.confirm', desc: 'Button that confirms the name' });
}
