import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { clipName, type ScoreEntry } from '@tetris-elements/store';
import { isComposing } from '../input/index.js';
import { storeProblems } from '../stored/index.js';
import { changing } from '../widgets/index.js';

/** Shows what became of a result: its place and a field for the name, or why it is not stored. It takes no focus. */
export class NameEntry implements ReactiveController {
  private entry?: ScoreEntry;
  private readonly update = (): void => this.host.requestUpdate();

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.follow(undefined);
  }

  render(t: Translator, entry: ScoreEntry | undefined): TemplateResult {
    this.follow(this.host.isConnected ? entry : undefined);
    const shown = entry?.placing || entry?.failure;
    // The status is there before its text, or a screen reader would not say it.
    return html`<div class=${shown ? 'entry panel' : ''} part=${shown ? 'entry' : ''}>
      <div role="status">${entry && verdict(t, entry)}</div>
      ${entry?.placing ? nameForm(t, entry) : entry?.failure && this.retryButton(t, entry)}
    </div>`;
  }

  private retryButton(t: Translator, entry: ScoreEntry): TemplateResult {
    const retry = async (): Promise<void> => {
      await entry.retry();
      await this.host.updateComplete;
      this.host.renderRoot.querySelector<HTMLElement>('.entry input')?.focus();
    };
    return html`<button part="button retry" @click=${retry}>
      ${t.msg('Try again', { id: 'entry.retry', desc: 'Button after a result could not be stored' })}
    </button>`;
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

function nameForm({ msg }: Translator, entry: ScoreEntry): TemplateResult {
  const typed = (event: InputEvent): void => {
    const field = event.target as HTMLInputElement;
    // Changing the text while an input method composes it would break off the word.
    if (!event.isComposing && field.value !== clipName(field.value)) field.value = clipName(field.value);
    void entry.rename(field.value);
  };
  const selectOffer = ({ target }: Event): void => {
    if (entry.isOffer) (target as HTMLInputElement).select();
  };
  // Safari undoes a selection that is made during a click.
  const replaceOffer = (event: InputEvent): void => {
    if (!entry.isOffer || event.inputType !== 'insertText') return;
    event.preventDefault();
    (event.target as HTMLInputElement).value = event.data ?? '';
    typed(event);
  };
  const confirm = (): void => void entry.rename(entry.name, true);
  // No form: a sandboxed frame may not submit one.
  const confirmOnEnter = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !isComposing(event)) confirm();
  };
  const label = msg('Your name', { id: 'entry.name', desc: 'Label of the name field' });
  const buttonLabel = entry.confirmed
    ? msg('Entered ✓', { id: 'entry.confirmed', desc: 'The button after the name was confirmed' })
    : msg('Enter name', { id: 'entry.confirm', desc: 'Button that confirms the name' });
  return html`<label class="caption" for="name">${label}</label>
    <div class="naming">
      <input
        id="name"
        class=${entry.isOffer ? 'offer' : ''}
        part="name-field"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        .enterKeyHint=${'done'}
        .value=${entry.name}
        @focus=${selectOffer}
        @click=${selectOffer}
        @beforeinput=${replaceOffer}
        @input=${typed}
        @compositionend=${typed}
        @keydown=${confirmOnEnter}
      />
      <button part="button confirm" @click=${confirm}>${changing(buttonLabel)}</button>
    </div>`;
}
