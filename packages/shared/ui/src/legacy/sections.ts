import { html, type LitElement, type TemplateResult } from 'lit';
import { isShortcut, takeKey } from '../input/index.js';
import { icon } from '../widgets/index.js';

/** So few groups are quicker to scroll through than to look for. */
const MOST_WITHOUT_TABS = 3;

/** Rows that belong together, under an icon and a heading. */
export interface Group {
  /** Unique in its form, and a part name. */
  readonly name: string;
  /** The part name of a wider subject that the group belongs to. */
  readonly subject?: string;
  readonly heading: string;
  /** One short word, where the heading is too long for a tab. */
  readonly tab?: string;
  readonly icon: string;
  readonly rows: unknown;
}

/** Shows a form's groups one at a time, with a tab for each. */
export class Sections {
  private current = 0;

  constructor(private readonly host: LitElement) {}

  render(groups: readonly Group[], label: string): TemplateResult {
    if (groups.length <= MOST_WITHOUT_TABS) {
      return html`<div class="form" part="form">
        ${groups.map((group) => groupPanel(group, 'group', true))}
      </div>`;
    }
    return html`<div class="room">
      <div class="sections" part="sections">
        <div class="tabs" part="tabs" role="tablist" aria-label=${label} @keydown=${this.moveByKey}>
          ${groups.map((group, index) => this.tab(group, index))}
        </div>
        <div class="form" part="form">
          ${groups.map((group, index) => groupPanel(group, 'tabpanel', index === this.current))}
        </div>
      </div>
    </div>`;
  }

  private tab(group: Group, index: number): TemplateResult {
    const isCurrent = index === this.current;
    return html`<button
      part="tab ${group.name}-tab ${isCurrent ? 'current-tab' : ''}"
      role="tab"
      title=${group.heading}
      tabindex=${isCurrent ? 0 : -1}
      aria-selected=${isCurrent}
      aria-controls="${group.name}-group"
      @click=${() => this.show(index)}
    >
      ${icon(group.icon)}<span>${group.tab ?? group.heading}</span>
    </button>`;
  }

  /** The tabs stand in a row or in a column, as the room allows, so both pairs of arrows work. */
  private readonly moveByKey = (event: KeyboardEvent): void => {
    const list = event.currentTarget as HTMLElement;
    const tabs = [...list.querySelectorAll('button')].filter((tab) => tab.offsetWidth);
    const at = tabs.indexOf(event.target as HTMLButtonElement);
    // A tab that the page has just hidden keeps the focus until the next frame.
    if (at < 0) return;
    const forward = list.closest('[dir=rtl].skin') ? -1 : 1;
    const place = {
      ArrowRight: at + forward,
      ArrowLeft: at - forward,
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      Home: 0,
      End: -1,
    }[event.key];
    if (place === undefined || isShortcut(event)) return;
    // The game must not take it for a move, but a held arrow goes on from tab to tab.
    takeKey(event);
    event.preventDefault();
    const tab = tabs.at(place % tabs.length)!;
    tab.focus();
    tab.click();
  };

  private show(index: number): void {
    this.current = index;
    this.host.requestUpdate();
  }
}

function groupPanel(group: Group, role: 'group' | 'tabpanel', isShown: boolean): TemplateResult {
  const { name, subject } = group;
  return html`<div
    id="${name}-group"
    class="group panel"
    part="group ${name} ${subject ?? ''}"
    role=${role}
    aria-labelledby="${name}-heading"
    ?hidden=${!isShown}
  >
    <h3 id="${name}-heading" part="heading">${icon(group.icon)}${group.heading}</h3>
    <div class="rows">${group.rows}</div>
  </div>`;
}
