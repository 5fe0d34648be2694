import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { str, type Translator } from '@tetris-elements/i18n';
import { isRunning, type GameState, type SaveOutcome } from '@tetris-elements/protocol';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { storeProblemTexts } from '@tetris-elements/ui/stored';
import { icon, iconButton } from '@tetris-elements/ui/widgets';
import { message } from './message.js';
import { reportRemovedFocus } from './removed-focus.js';
import { saveButtonStyles } from './save-button.styles.js';

const SAVE_ICON = 'M4 4h12l4 4v12H4zM8 4v5h6V4M8 20v-6h8v6';

/** How long the message stays, in milliseconds. A failure takes longer to read. */
const SHOWN_FOR = { saved: 3000, failed: 12_000 };

const WINDOW_MARGIN = 8;

/**
 * The Save button, and the message that says whether a save has worked, whoever stored it.
 *
 * @element tetris-save-button
 * @fires save-click - The player has pressed the button.
 */
class SaveButton extends InternalElement {
  static override styles = [InternalElement.styles, saveButtonStyles];

  @property({ attribute: false }) gameState!: GameState;
  /** The outcome of the last save. Each new one is shown for a while. */
  @property({ attribute: false }) outcome?: SaveOutcome;
  @property({ type: Boolean }) iconOnly = false;

  @state() private shownOutcome?: SaveOutcome;

  private timer?: number;

  constructor() {
    super();
    reportRemovedFocus(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.show(undefined);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // The message is emptied during a save, so that the same text is announced again after it.
    if (this.gameState.saving) this.show(undefined);
    else if (changed.has('outcome') && this.isConnected) this.show(this.outcome);
    // A success message ends with its round. A failure stays, so that it can be read.
    if (this.shownOutcome?.ok && !isRunning(this.gameState)) this.show(undefined);
  }

  protected override render(): TemplateResult {
    const { shownOutcome } = this;
    return html`<div class="saving ${this.iconOnly ? 'floating' : ''}">
      ${isRunning(this.gameState) && !this.gameState.challenge ? this.button() : nothing}
      <div role="status">${shownOutcome && message(outcomeText(this.t, shownOutcome), !shownOutcome.ok)}</div>
    </div>`;
  }

  /** The button may be anywhere on the page, so a message that floats beside it is moved back into the window. */
  protected override updated(): void {
    const floating = this.renderRoot.querySelector<HTMLElement>('.floating .message');
    if (!floating) return;
    floating.style.translate = '';
    const { left, right } = floating.getBoundingClientRect();
    const space = this.ownerDocument.documentElement.clientWidth - WINDOW_MARGIN - right;
    floating.style.translate = `${Math.max(WINDOW_MARGIN - left, Math.min(0, space))}px`;
  }

  private button(): TemplateResult {
    const label = this.t.msg('Save', { id: 'saves.save', desc: 'Button that saves the round' });
    const save = (): boolean => this.dispatchEvent(new Event('save-click'));
    if (this.iconOnly) return iconButton('save', label, SAVE_ICON, save);
    return html`<button part="button save" @click=${save}>${icon(SAVE_ICON)}${label}</button>`;
  }

  private show(outcome: SaveOutcome | undefined): void {
    clearTimeout(this.timer);
    this.shownOutcome = outcome;
    if (outcome)
      this.timer = setTimeout(() => this.show(undefined), SHOWN_FOR[outcome.ok ? 'saved' : 'failed']);
  }
}

define('tetris-save-button', SaveButton);

function outcomeText(t: Translator, outcome: SaveOutcome): string {
  if (outcome.ok) return t.msg('Saved.', { id: 'saves.saved', desc: 'The round is stored' });
  const causes: Record<string, string> = {
    ...storeProblemTexts(t),
    timeout: t.msg('It took too long.', { id: 'saves.timeout', desc: 'Why a save failed' }),
  };
  // A page that stores saves itself gives its own text.
  const cause = Object.hasOwn(causes, outcome.reason) ? causes[outcome.reason] : outcome.reason;
  return t.msg(str`Not saved. ${cause}`, { id: 'saves.failed', desc: 'Followed by the cause' });
}
