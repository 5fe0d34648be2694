import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '@tetris-elements/i18n';
import { isComposing, isShortcut, RESULT_WAIT, takeKey } from '../input/index.js';
import { changing, icon, iconButton, ICONS, menuNames, type MenuItem } from '../widgets/index.js';
import { confetti } from './confetti.js';

const TROPHY_ICON = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8';
const CHART_ICON = 'M4 4v16h16M8 15l4-5 3 3 5-7';

export { RESULT_WAIT };

export interface Ending {
  readonly won: boolean;
  /** Whether it has beaten the best so far. That is celebrated like a win, even if the round was lost. */
  readonly isRecord?: boolean;
  /** In place of the usual one. */
  readonly heading?: string | undefined;
  /** One sentence on why it ended. */
  readonly reason: string;
  /** The first figure is shown large. `spoken` is for a value that a screen reader would get wrong. */
  readonly figures: readonly (readonly [label: string, value: string, spoken?: string])[];
  /** What stands under the figures. */
  readonly note?: unknown;
  /** What stands before the buttons, such as the name entry. */
  readonly extra?: unknown;
  /** A closer look, which folds away where room is short. The host then needs `detailsStyles`. */
  readonly details?: unknown;
  /** Gives a letter to the name entry, and answers whether that has taken it. It is asked before `shortcut`. */
  readonly takeLetter?: (event: KeyboardEvent) => boolean;
  /** What a key does at once, by its code. It is not asked while the player types. */
  readonly shortcut?: (code: string) => (() => void) | undefined;
  /** Further buttons. */
  readonly actions?: unknown;
  /** In place of Home and Play again. It does `again`. */
  readonly mainButton?: Pick<MenuItem, 'name' | 'label'>;
  readonly again: () => void;
  readonly leave: () => void;
}

/** The one box for winning and losing. It blocks nothing around it. Its host needs `resultStyles`. */
export class ResultFrame implements ReactiveController {
  private waitTimer?: number;
  private wantsFocus = false;
  private unfolded = false;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  /** The `aria-disabled` of each action, which also dims it while the result waits. */
  get disabled(): 'true' | typeof nothing {
    return this.waitTimer ? 'true' : nothing;
  }

  /** Called as play ends. */
  arrive(takeFocus: boolean): void {
    this.stopWaiting();
    this.waitTimer = setTimeout(() => this.stopWaiting(), RESULT_WAIT);
    this.wantsFocus = takeFocus;
    this.unfolded = false;
  }

  stopWaiting(): void {
    clearTimeout(this.waitTimer);
    this.waitTimer = undefined;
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
    const { won, isRecord = false, details, leave } = ending;
    const glad = won || isRecord;
    return html`<dialog
      open
      class="result ${classMap({ glad, record: isRecord, detailed: !!details, unfolded: this.unfolded })}"
      part="dialog"
      tabindex="-1"
      aria-labelledby="outcome"
      aria-describedby="summary"
      @keydown=${(event: KeyboardEvent) => this.press(event, ending)}
      @click=${this.clickGuard}
    >
      <div class="top">
        ${isRecord ? html`<span class="trophy">${icon(TROPHY_ICON)}</span>` : nothing}
        <h2 id="outcome" part="dialog-heading" tabindex="-1">
          ${changing(ending.heading ?? headingOf(ending, t))}
        </h2>
        ${details ? this.foldButton(t) : nothing}
        ${iconButton('dialog-close', menuNames(t).close, ICONS.close, leave)}
      </div>
      ${summary(ending)} ${details ? html`<div class="details" part="details">${details}</div>` : nothing}
      <div class="onward">
        <div class="extra">${ending.extra}</div>
        ${this.actions(t, ending)}
      </div>
      ${glad ? keyed(isRecord, confetti()) : nothing}
    </dialog>`;
  }

  private actions(t: Translator, { actions, mainButton, again, leave }: Ending): TemplateResult {
    const { disabled } = this;
    const { name, label } = mainButton ?? {
      name: 'again',
      label: t.msg('Play again', { id: 'result.again', desc: 'Button that starts a new round' }),
    };
    const homeButton = html`<button part="button leave" aria-disabled=${disabled} @click=${leave}>
      ${menuNames(t).home}
    </button>`;
    return html`<div class="actions">
      ${actions} ${mainButton ? nothing : homeButton}
      <button class="primary" part="button ${name}" aria-disabled=${disabled} @click=${again}>
        ${label}
      </button>
    </div>`;
  }

  private foldButton({ msg }: Translator): TemplateResult {
    const label = msg('Details', {
      id: 'result.details',
      desc: 'Button that shows a round’s chart and figures',
    });
    const toggle = (): void => {
      this.unfolded = !this.unfolded;
      this.host.requestUpdate();
    };
    return iconButton('fold', label, CHART_ICON, toggle, { expanded: this.unfolded });
  }

  private press(event: KeyboardEvent, { again, leave, shortcut, takeLetter }: Ending): void {
    if (isShortcut(event) || isComposing(event) || /^F\d/.test(event.key)) return;
    // Nobody plays with Tab.
    if (event.key === 'Tab') return this.stopWaiting();
    const target = event.target as Element;
    const onControl = !target.matches('dialog, h2');
    const onField = target.matches('input');
    const isEarly = this.waitTimer !== undefined && !onField;
    // A control that the page has slotted in may be a field of any kind.
    const isForControl = onControl && (!target.matches('button') || [' ', 'Enter'].includes(event.key));
    if (!isForControl && takeLetter?.(event)) return;
    const act = isForControl ? undefined : shortcut?.(event.code);
    // Space and the arrows would scroll the page.
    if (act || isEarly || !onControl) event.preventDefault();
    takeKey(event);
    if (act && !event.repeat) return act();
    if (isEarly || event.repeat) return;
    if (event.key === 'Escape') leave();
    else if (event.key === 'Enter' && !onControl) again();
  }

  private readonly clickGuard = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      // A click without a pointer comes from a script or a screen reader.
      if (!this.waitTimer || !event.detail) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}

function summary({ reason, figures, note }: Ending): TemplateResult {
  const spokenFigures = figures.map(([label, value, spoken = value]) => `${label}: ${spoken}.`);
  const figure = ([label, value]: Ending['figures'][number]): TemplateResult =>
    html`<div class="panel">
      <dt class="caption">${label}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<div class="summary">
    <p id="summary" hidden>${[reason, ...spokenFigures].join(' ')}</p>
    <p>${reason}</p>
    <dl class="figures" part="result">${figures.map(figure)}</dl>
    ${note}
  </div>`;
}

function headingOf({ won, isRecord }: Ending, { msg }: Translator): string {
  if (isRecord) return msg('New record!', { id: 'result.record', desc: 'Heading of the result dialog' });
  return won
    ? msg('You won!', { id: 'result.won', desc: 'Heading of the result dialog' })
    : msg('Game over', { id: 'result.lost', desc: 'Heading of the result dialog' });
}
