import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { isRunning, type GameLink, type SaveOutcome } from '@tetris-elements/protocol';
import { storeProblems } from '@tetris-elements/ui/stored';
import { icon, iconButton } from '@tetris-elements/ui/widgets';
import { message } from './message.js';

const SAVE_ICON = 'M4 4h12l4 4v12H4zM8 4v5h6V4M8 20v-6h8v6';

/** How long the message stays, in milliseconds. A failure takes longer to read. */
const SHOWN_FOR = { saved: 3000, failed: 12_000 };

const WINDOW_MARGIN = 8;

/** The Save button, and the message that says how a save went, whoever stored it. */
export class SaveButton implements ReactiveController {
  private latest?: SaveOutcome;
  private shown?: SaveOutcome;
  private timer?: number;

  constructor(
    private readonly host: LitElement,
    private readonly link: GameLink,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.show(undefined);
  }

  /** A floating message stands beside a button that may stand anywhere, so it is moved back into the window. */
  hostUpdated(): void {
    const floating = this.host.renderRoot.querySelector<HTMLElement>('.floating .message');
    if (!floating) return;
    floating.style.translate = '';
    const { left, right } = floating.getBoundingClientRect();
    const room = this.host.ownerDocument.documentElement.clientWidth - WINDOW_MARGIN - right;
    floating.style.translate = `${Math.max(WINDOW_MARGIN - left, Math.min(0, room))}px`;
  }

  render(t: Translator, outcome: SaveOutcome | undefined, iconOnly: boolean): TemplateResult {
    const state = this.link.state!;
    // Emptied during a save, so that the same words are announced again after it.
    if (state.saving) this.show(undefined);
    else if (outcome !== this.latest && this.host.isConnected) this.show(outcome);
    this.latest = outcome;
    // Good news goes with its round. A failure stays to be read.
    if (this.shown?.ok && !isRunning(state)) this.show(undefined);
    const { shown } = this;
    return html`<div class="saving ${iconOnly ? 'floating' : ''}">
      ${isRunning(state) ? this.button(t, iconOnly) : nothing}
      <div role="status">${shown && message(outcomeText(t, shown), !shown.ok)}</div>
    </div>`;
  }

  private button(t: Translator, iconOnly: boolean): TemplateResult {
    const label = t.msg('Save', { id: 'saves.save', desc: 'Button that saves the round' });
    const save = (): void => this.link.send({ type: 'save' });
    if (iconOnly) return iconButton('save', label, SAVE_ICON, save);
    return html`<button part="button save" @click=${save}>${icon(SAVE_ICON)}${label}</button>`;
  }

  private show(outcome: SaveOutcome | undefined): void {
    clearTimeout(this.timer);
    this.shown = outcome;
    if (!outcome) return;
    const hide = (): void => {
      this.shown = undefined;
      this.host.requestUpdate();
    };
    this.timer = setTimeout(hide, outcome.ok ? SHOWN_FOR.saved : SHOWN_FOR.failed);
  }
}

function outcomeText(t: Translator, outcome: SaveOutcome): string {
  if (outcome.ok) return t.msg('Saved.', { id: 'saves.saved', desc: 'The round is stored' });
  const causes: Record<string, string> = {
    ...storeProblems(t),
    timeout: t.msg('It took too long.', { id: 'saves.timeout', desc: 'Why a save failed' }),
  };
  // A page that stores saves itself gives its own words.
  const cause = Object.hasOwn(causes, outcome.reason) ? causes[outcome.reason] : outcome.reason;
  return t.msg(str`Not saved. ${cause}`, { id: 'saves.failed', desc: 'Followed by the cause' });
}
