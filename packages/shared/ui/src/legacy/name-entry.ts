import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { clipName, type ScoreEntry } from '@tetris-elements/store';
import { isComposing, isShortcut, takeKey } from '../input/index.js';
import { RESULT_WAIT } from '../input/index.js';
import { storeProblems } from '../stored/index.js';
import { changing } from '../widgets/index.js';

/** Shows what became of a result: its place and a field for the name, or why it is not stored. It takes the focus only for a letter. */
export class NameEntry implements ReactiveController {
  private entry?: ScoreEntry;
  private readonly update = (): void => this.host.requestUpdate();

  /** Whether the player began to type before the field was there. */
  private wantsFocus = false;
  /** When the player last pressed a key that was still meant for the round. */
  private lateKeyAt = -Infinity;

  /** @param onConfirm Called as the player confirms a name, with the work of storing it. */
  constructor(
    private readonly host: LitElement,
    private readonly onConfirm: (stored: Promise<void>) => void,
  ) {
    host.addController(this);
  }

  private get field(): HTMLInputElement | null {
    return this.host.renderRoot.querySelector('#name');
  }

  hostUpdated(): void {
    if (!this.wantsFocus || (this.entry?.asksForName && !this.field)) return;
    this.wantsFocus = false;
    this.focusField();
  }

  /**
   * While a name is asked for, sends a letter that was typed outside the field into it. Answers whether it took the key.
   *
   * @param playsRound Whether the round had a use for this key. Until the player has paused for a moment, it then counts only as a capital.
   */
  takeLetter(event: KeyboardEvent, playsRound: boolean): boolean {
    const { entry, field } = this;
    const isShown = (field ?? this.host).getClientRects().length > 0;
    if (!entry?.asksForName || !isShown || isShortcut(event)) return false;
    const isCapital = /^\p{Lu}$/u.test(event.key) && !event.getModifierState('CapsLock');
    const quietFor = Date.now() - Math.max(entry.at, this.lateKeyAt);
    const isLate = playsRound && !isCapital && !entry.name && quietFor < RESULT_WAIT;
    if (isLate) this.lateKeyAt = Date.now();
    if (!/^(\S|Dead)$/u.test(event.key)) return false;
    const counts = !event.repeat && !isLate;
    // The browser types the letter into whatever has the focus after this event.
    if (counts && field) this.focusField();
    else event.preventDefault();
    if (counts && !field && event.key !== 'Dead') {
      this.wantsFocus = true;
      void entry.rename(clipName(entry.name + event.key));
    }
    takeKey(event);
    return true;
  }

  hostDisconnected(): void {
    this.follow(undefined);
  }

  render(t: Translator, entry: ScoreEntry | undefined, { autofocus = false } = {}): TemplateResult {
    this.follow(this.host.isConnected ? entry : undefined);
    const shown = entry?.placing || entry?.failure;
    // The status is there before its text, or a screen reader would not say it.
    return html`<div class=${shown ? 'entry panel' : ''} part=${shown ? 'entry' : ''}>
      <div role="status">${entry && verdict(t, entry)}</div>
      ${entry?.placing ? this.nameForm(t, entry, autofocus) : entry?.failure && this.retryButton(t, entry)}
    </div>`;
  }

  private retryButton(t: Translator, entry: ScoreEntry): TemplateResult {
    const retry = async (): Promise<void> => {
      await entry.retry();
      await this.host.updateComplete;
      this.focusField();
    };
    return html`<button part="button retry" @click=${retry}>
      ${t.msg('Try again', { id: 'entry.retry', desc: 'Button after a result could not be stored' })}
    </button>`;
  }

  private focusField(): void {
    const { field } = this;
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  private nameForm(t: Translator, entry: ScoreEntry, autofocus: boolean): TemplateResult {
    const { msg } = t;
    const { offer } = entry;
    const typed = (event: InputEvent): void => {
      const field = event.target as HTMLInputElement;
      // Changing the text while an input method composes it would break off the word.
      if (!event.isComposing && field.value !== clipName(field.value)) field.value = clipName(field.value);
      void entry.rename(field.value);
    };
    const confirm = (): void => this.onConfirm(entry.rename(entry.name || offer, true));
    // No form: a sandboxed frame may not submit one.
    const confirmOnEnter = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || isComposing(event)) return;
      // The key must not also press what gets the focus next.
      event.preventDefault();
      confirm();
    };
    const label = msg('Your name', { id: 'entry.name', desc: 'Label of the name field' });
    return html`<label class="caption" for="name">${label}</label>
      <div class="naming">
        <input
          id="name"
          part="name-field"
          dir="auto"
          autocomplete="off"
          spellcheck="false"
          ?autofocus=${autofocus}
          .enterKeyHint=${'done'}
          .value=${entry.name}
          @input=${typed}
          @compositionend=${typed}
          @keydown=${confirmOnEnter}
        />
        <button class=${offer ? 'offer' : ''} part="button confirm" @click=${confirm}>
          <span>${changing(confirmLabel(t, entry.confirmed, offer))}</span>
        </button>
      </div>`;
  }

  private follow(entry: ScoreEntry | undefined): void {
    this.entry?.removeEventListener('change', this.update);
    this.entry = entry;
    entry?.addEventListener('change', this.update);
  }
}

function verdict(t: Translator, { placing, failure, confirmed }: ScoreEntry): unknown {
  const { msg } = t;
  const cause = failure && storeProblems(t)[failure];
  if (!placing) {
    const resultLost = msg(str`Your result was not stored. ${cause}`, {
      id: 'entry.failed',
      desc: 'Followed by the cause',
    });
    return cause && html`<p class="failure">${resultLost}</p>`;
  }
  const nameLost = msg(str`Your name was not stored. ${cause}`, {
    id: 'entry.name-failed',
    desc: 'Followed by the cause',
  });
  const nameStored = msg('Your name is stored.', {
    id: 'entry.stored',
    desc: 'After the name was confirmed',
  });
  return html`<p class="placing" part="placing">${praise(t, placing.place)}</p>
    ${cause && html`<p class="failure">${nameLost}</p>`}
    ${confirmed ? html`<p class="unseen">${nameStored}</p>` : nothing}`;
}

function praise({ msg }: Translator, place: number): string {
  if (place === 1) return msg('New best!', { id: 'entry.best', desc: 'The result leads the high scores' });
  return msg(str`Place ${place} in the high scores`, {
    id: 'entry.place',
    desc: 'The result has entered the top 20',
  });
}

/** An offered name stands on the button and not in the field, where it would look entered. */
function confirmLabel({ msg }: Translator, confirmed: boolean, offer: string): string {
  if (confirmed)
    return msg('Entered ✓', { id: 'entry.confirmed', desc: 'The button after the name was confirmed' });
  return offer
    ? msg(str`I am ${offer}`, {
        id: 'entry.offer',
        desc: 'Button beside the empty name field; the last name that was given on this computer',
      })
    : msg('Enter name', { id: 'entry.confirm', desc: 'Button that confirms the name' });
}
