import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { exportPartsAround } from '../element/index.js';
import { consumeKey, isShortcut } from '../input/index.js';
import { define } from '../page/index.js';

export interface Tab {
  /** The tab's id and part name is `NAME-tab`. */
  readonly name: string;
  /** The id of the panel that the tab shows. */
  readonly panel: string;
  readonly label: unknown;
  readonly tooltip?: string;
}

/**
 * A list of tabs that is one stop for the Tab key. It has no shadow root, because the tabs and their panels refer to
 * each other by id. The element that renders it also renders the panels, and styles `[role='tab']`.
 *
 * @element tetris-tab-list
 * @fires {CustomEvent<string>} tab-select - The user has selected the tab with this name.
 */
class TabList extends LitElement {
  @property({ attribute: false }) tabs: readonly Tab[] = [];
  /** The name of the selected tab. */
  @property() current = '';

  protected override createRenderRoot(): HTMLElement {
    this.setAttribute('role', 'tablist');
    this.addEventListener('keydown', (event) => this.handleKey(event));
    return this;
  }

  protected override render(): TemplateResult[] {
    return this.tabs.map(({ name, panel, label, tooltip }) => {
      const isCurrent = name === this.current;
      return html`<button
        id="${name}-tab"
        part="tab ${name}-tab ${isCurrent ? 'current-tab' : ''}"
        role="tab"
        title=${tooltip ?? nothing}
        tabindex=${isCurrent ? 0 : -1}
        aria-selected=${isCurrent}
        aria-controls=${panel}
        @click=${() => this.dispatchEvent(new CustomEvent('tab-select', { detail: name }))}
      >
        ${label}
      </button>`;
    });
  }

  protected override updated(): void {
    exportPartsAround(this);
  }

  /** The tabs may be laid out as a row or as a column, so both pairs of arrow keys work. */
  private handleKey(event: KeyboardEvent): void {
    const visibleTabs = [...this.querySelectorAll('button')].filter((tab) => tab.offsetWidth);
    const index = visibleTabs.indexOf(event.target as HTMLButtonElement);
    // A tab that the page has just hidden keeps the focus until the next frame.
    if (index < 0) return;
    const forward = getComputedStyle(this).direction === 'rtl' ? -1 : 1;
    const nextIndex = {
      ArrowRight: index + forward,
      ArrowLeft: index - forward,
      ArrowDown: index + 1,
      ArrowUp: index - 1,
      Home: 0,
      End: -1,
    }[event.key];
    if (nextIndex === undefined || isShortcut(event)) return;
    // `consumeKey` comes first, so that a held arrow key goes on from tab to tab.
    consumeKey(event);
    event.preventDefault();
    const tab = visibleTabs.at(nextIndex % visibleTabs.length)!;
    tab.focus();
    tab.click();
  }
}

define('tetris-tab-list', TabList);
