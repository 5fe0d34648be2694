import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { isComposing, isShortcut, takeKey } from '../input/index.js';
import { iconButton, ICONS, menuNames } from '../widgets/index.js';

/** How long a result that follows play takes no input, in milliseconds. What comes sooner was meant for the round. */
export const RESULT_WAIT = 500;

export interface Ending {
  readonly won: boolean;
  /** One sentence on why it ended. */
  readonly reason: string;
  /** The first figure is shown large. `spoken` is for a value that a screen reader would get wrong. */
  readonly figures: readonly (readonly [label: string, value: string, spoken?: string])[];
  /** What stands before the buttons, such as the name entry. */
  readonly extra?: unknown;
  /** Further buttons. */
  readonly actions?: unknown;
  readonly again: () => void;
  readonly leave: () => void;
}

/** The one box for winning and losing (U5). It blocks nothing around it. Its host needs `resultStyles`. */
export class ResultFrame implements ReactiveController {
  private waiting?: number;
  private wantsFocus = false;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  /** The `aria-disabled` of each action, which also dims it while the result waits. */
  get disabled(): 'true' | typeof nothing {
    return this.waiting ? 'true' : nothing;
  }

  /** Called as play ends. */
  arrive(takeFocus: boolean): void {
    this.stopWaiting();
    this.waiting = setTimeout(() => this.stopWaiting(), RESULT_WAIT);
    this.wantsFocus = takeFocus;
  }

  stopWaiting(): void {
    clearTimeout(this.waiting);
    this.waiting = undefined;
    this.host.requestUpdate();
  }

  focus(): void {
    this.host.shadowRoot?.querySelector<HTMLElement>('#outcome')?.focus({ preventScroll: true });
  }

  hostUpdated(): void {
    if (this.wantsFocus) this.focus();
    this.wantsFocus = false;
  }

  hostDisconnected(): void {
    this.stopWaiting();
  }

  render(t: Translator, ending: Ending): TemplateResult {
    const { msg } = t;
    const { won, reason, figures, again, leave } = ending;
    const heading = won
      ? msg('You won!', { id: 'result.won', desc: 'Heading of the result dialog' })
      : msg('Game over', { id: 'result.lost', desc: 'Heading of the result dialog' });
    const spokenFigures = figures.map(([label, value, spoken = value]) => `${label}: ${spoken}.`);
    const { disabled } = this;
    return html`<dialog
      open
      class="result"
      part="dialog"
      tabindex="-1"
      aria-labelledby="outcome"
      aria-describedby="summary"
      @keydown=${(event: KeyboardEvent) => this.press(event, ending)}
      @click=${this.clickGuard}
    >
      <div class="top">
        <h2 id="outcome" part="dialog-heading" tabindex="-1">${heading}</h2>
        ${iconButton('dialog-close', menuNames(t).close, ICONS.close, leave)}
      </div>
      <div>
        <p id="summary" hidden>${[reason, ...spokenFigures].join(' ')}</p>
        <p>${reason}</p>
        <dl class="figures" part="result">
          ${figures.map(
            ([label, value]) =>
              html`<div class="panel">
                <dt class="caption">${label}</dt>
                <dd>${value}</dd>
              </div>`,
          )}
        </dl>
      </div>
      <div class="onward">
        ${ending.extra}
        <div class="actions">
          ${ending.actions}
          <button part="button leave" aria-disabled=${disabled} @click=${leave}>${menuNames(t).home}</button>
          <button class="primary" part="button again" aria-disabled=${disabled} @click=${again}>
            ${msg('Play again', { id: 'result.again', desc: 'Button that starts a new round' })}
          </button>
        </div>
      </div>
    </dialog>`;
  }

  private press(event: KeyboardEvent, { again, leave }: Ending): void {
    if (isShortcut(event) || isComposing(event) || /^F\d/.test(event.key)) return;
    // Nobody plays with Tab.
    if (event.key === 'Tab') return this.stopWaiting();
    const onControl = !(event.target as Element).matches('dialog, h2');
    const onField = (event.target as Element).matches('input');
    const isEarly = this.waiting !== undefined && !onField;
    // Space and the arrows would scroll the page.
    if (isEarly || !onControl) event.preventDefault();
    takeKey(event);
    if (isEarly || event.repeat) return;
    if (event.key === 'Escape') leave();
    else if (event.key === 'Enter' && !onControl) again();
    // The name is confirmed by now, so the next Enter does the main thing.
    else if (event.key === 'Enter' && onField) this.focus();
  }

  private readonly clickGuard = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      // A click without a pointer comes from a script or a screen reader.
      if (!this.waiting || !event.detail) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
