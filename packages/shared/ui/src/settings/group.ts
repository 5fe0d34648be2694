import { html, type TemplateResult } from 'lit';
import type { Tab } from '../tabs/index.js';
import { icon } from '../widgets/index.js';

/** Rows that belong together, under an icon and a heading. */
export interface Group {
  /** Unique in its form, and a part name. */
  readonly name: string;
  /** The part name of a wider subject that the group belongs to. */
  readonly subject?: string;
  readonly heading: string;
  /** The tab's label, if the heading is too long for that. */
  readonly tab?: string;
  readonly icon: string;
  readonly rows: unknown;
}

export function groupTab(group: Group): Tab {
  const label = html`${icon(group.icon)}<span>${group.tab ?? group.heading}</span>`;
  return { name: group.name, panel: `${group.name}-group`, label, tooltip: group.heading };
}

export function groupPanel(group: Group, role: 'group' | 'tabpanel', isShown: boolean): TemplateResult {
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
