import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '@tetris-elements/i18n';
import { InternalElement } from '../element/index.js';
import { consumeKey, isComposing, isShortcut, RESULT_WAIT } from '../input/index.js';
import { define } from '../page/index.js';
import '../scores/index.js';
import type { NameEntry } from '../scores/index.js';
import {
  dynamicText,
  icon,
  iconButton,
  ICONS,
  menuNames,
  outcomeHeading,
  type MenuItem,
} from '../widgets/index.js';
import { confetti } from './confetti.js';
import { resultDialogStyles } from './result-dialog.styles.js';
import type { PlayEnd, ResultSummary, ResultView } from './result-view.js';

const TROPHY_ICON = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8';
const CHART_ICON = 'M4 4v16h16M8 15l4-5 3 3 5-7';

/**
 * The result of a round of any game, won or lost. It is not modal, so the page around it stays usable.
 *
 * @element tetris-result-dialog
 * @slot note - Content under the figures.
 * @slot extra - Content above the buttons.
 * @slot details - A chart and further figures. Where room is short, a button shows them.
 * @slot actions - The page's own buttons.
 */
export class ResultDialog extends InternalElement {
  static override styles = [InternalElement.styles, resultDialogStyles];

  @property({ attribute: false }) view!: ResultView;
  /** Set if the result follows play. The dialog then ignores input for `RESULT_WAIT`, and may take the focus. */
  @property({ attribute: false }) playEnd?: PlayEnd;

  @state() private isWaiting = false;
  @state() private showsDetails = false;

  @query('#outcome') private readonly heading!: HTMLElement | null;
  @query('tetris-name-entry') private readonly nameEntry!: NameEntry | null;

  private waitTimer?: number;

  /** Moves the focus to the heading, where Enter plays again. */
  override focus(): void {
    this.performUpdate();
    this.heading?.focus({ preventScroll: true });
  }

  /** While a name is asked for, types a letter into its field. Returns whether it consumed the key. */
  typeLetter(event: KeyboardEvent): boolean {
    return this.nameEntry?.typeLetter(event, this.view.isPlayKey?.(event) ?? true) ?? false;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.waitFor(0);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('playEnd')) return;
    this.showsDetails = false;
    this.waitFor(this.playEnd && this.isConnected ? this.playEnd.at + RESULT_WAIT - performance.now() : 0);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('playEnd') && this.playEnd?.hadFocus) this.focus();
  }

  protected override render(): TemplateResult {
    const { t, view, showsDetails } = this;
    const { isRecord = false, hasDetails = false } = view;
    const celebrates = view.won || isRecord;
    const classes = {
      celebrating: celebrates,
      record: isRecord,
      detailed: hasDetails,
      expanded: showsDetails,
    };
    return html`<dialog
      open
      class="result ${classMap(classes)}"
      part="dialog"
      tabindex="-1"
      aria-labelledby="outcome"
      aria-describedby="summary"
      @keydown=${this.handleKey}
      @click=${{ capture: true, handleEvent: this.blockEarlyClick }}
    >
      <div class="top">
        ${isRecord ? html`<span class="trophy">${icon(TROPHY_ICON)}</span>` : nothing}
        <h2 id="outcome" part="dialog-heading" tabindex="-1">
          ${dynamicText(view.heading ?? headingOf(view, t))}
        </h2>
        ${hasDetails ? this.detailsButton() : nothing}
        ${iconButton('dialog-close', menuNames(t).close, ICONS.close, view.leave)}
      </div>
      ${summary(view)}
      ${hasDetails ? html`<div class="details" part="details"><slot name="details"></slot></div>` : nothing}
      <div class="bottom">
        <div class="extra">
          <tetris-name-entry
            compact
            .context=${this.context}
            .entry=${view.entry}
            @name-confirm=${this.focus}
          ></tetris-name-entry>
          <slot name="extra"></slot>
        </div>
        ${this.actions()}
      </div>
      ${celebrates ? keyed(isRecord, confetti()) : nothing}
    </dialog>`;
  }

  private actions(): TemplateResult {
    const { actions = [], mainButton, again, leave } = this.view;
    const home = { name: 'leave', label: menuNames(this.t).home, choose: leave };
    const playAgain = {
      name: 'again',
      label: this.t.msg('Play again', { id: 'result.again', desc: 'Button that starts a new round' }),
    };
    const button = ({ name, label, choose }: MenuItem, isMain = false): TemplateResult =>
      html`<button
        class=${isMain ? 'primary' : ''}
        part="button ${name}"
        aria-disabled=${this.isWaiting || nothing}
        @click=${choose}
      >
        ${label}
      </button>`;
    return html`<div class="actions">
      <slot name="actions"></slot>
      ${actions.map((action) => button(action))} ${mainButton ? nothing : button(home)}
      ${button({ ...(mainButton ?? playAgain), choose: again }, true)}
    </div>`;
  }

  private detailsButton(): TemplateResult {
    const label = this.t.msg('Details', {
      id: 'result.details',
      desc: 'Button that shows a round’s chart and figures',
    });
    const expanded = this.showsDetails;
    return iconButton('fold', label, CHART_ICON, () => (this.showsDetails = !this.showsDetails), {
      expanded,
    });
  }

  private waitFor(milliseconds: number): void {
    clearTimeout(this.waitTimer);
    this.isWaiting = milliseconds > 0;
    if (this.isWaiting) this.waitTimer = setTimeout(() => (this.isWaiting = false), milliseconds);
  }

  private handleKey(event: KeyboardEvent): void {
    if (isShortcut(event) || isComposing(event) || /^F\d/.test(event.key)) return;
    // Tab is never a key of the round, so it cannot be a late press.
    if (event.key === 'Tab') return this.waitFor(0);
    const target = event.composedPath()[0] as Element;
    const onControl = !target.matches('dialog, h2');
    const isEarly = this.isWaiting && !target.matches('input');
    // A control that the page has slotted in may be a field of any kind.
    const isForControl = onControl && (!target.matches('button') || [' ', 'Enter'].includes(event.key));
    if (!isForControl && this.typeLetter(event)) return;
    const shortcut = isForControl ? undefined : this.view.shortcut?.(event.code);
    // Space and the arrows would scroll the page.
    if (shortcut || isEarly || !onControl) event.preventDefault();
    consumeKey(event);
    if (shortcut && !event.repeat) return shortcut();
    if (isEarly || event.repeat) return;
    if (event.key === 'Escape') this.view.leave();
    else if (event.key === 'Enter' && !onControl) this.view.again();
  }

  private readonly blockEarlyClick = (event: MouseEvent): void => {
    // A click without a pointer comes from a script or a screen reader.
    if (!this.isWaiting || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  };
}

define('tetris-result-dialog', ResultDialog);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-result-dialog': ResultDialog;
  }
}

function summary({ reason, figures }: ResultSummary): TemplateResult {
  const spokenFigures = figures.map(([label, value, spoken = value]) => `${label}: ${spoken}.`);
  const figure = ([label, value]: ResultSummary['figures'][number]): TemplateResult =>
    html`<div class="panel">
      <dt class="caption">${label}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<div class="summary">
    <p id="summary" hidden>${[reason, ...spokenFigures].join(' ')}</p>
    <p>${reason}</p>
    <dl class="figures" part="result">${figures.map(figure)}</dl>
    <slot name="note"></slot>
  </div>`;
}

function headingOf({ won, isRecord }: ResultView, t: Translator): string {
  if (isRecord) return t.msg('New record!', { id: 'result.record', desc: 'Heading of the result dialog' });
  return outcomeHeading(won, t);
}
