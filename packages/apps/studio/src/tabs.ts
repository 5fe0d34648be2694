import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';

export const TABS = ['write', 'handout', 'results', 'arena'] as const;
export type Tab = (typeof TABS)[number];

/** As in `studio.html#arena`. */
export function tabInAddress(): Tab | undefined {
  return TABS.find((tab) => location.hash === `#${tab}`);
}

/** A reload then returns to the tab. It adds nothing to the history, so Back still leaves the studio. */
export function putTabInAddress(tab: Tab): void {
  try {
    history.replaceState(history.state, '', Object.assign(new URL(location.href), { hash: tab }));
  } catch {
    // A sandboxed frame may not change its address, and Safari allows only so many changes in a row.
  }
}

export function tabList({ msg }: Translator, current: Tab, choose: (tab: Tab) => void): TemplateResult {
  const names: Record<Tab, string> = {
    write: msg('Write', { id: 'studio.tab.write', desc: 'Tab in which a teacher writes a lesson' }),
    handout: msg('Hand out', { id: 'studio.tab.handout', desc: 'Tab that makes the files for pupils' }),
    results: msg('Results', { id: 'studio.tab.results', desc: 'Tab that reads the pupils’ files' }),
    arena: msg('Arena', { id: 'studio.tab.arena', desc: 'Tab in which bots play' }),
  };
  const step = (event: KeyboardEvent): void => {
    const index = TABS.indexOf(current);
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    const tab = TABS.at(next % TABS.length)!;
    choose(tab);
    (event.currentTarget as Element).querySelector<HTMLElement>(`#${tab}-tab`)!.focus();
  };
  return html`<div role="tablist" @keydown=${step}>
    ${TABS.map(
      (tab, index) =>
        html`<button
          id="${tab}-tab"
          role="tab"
          aria-controls=${tab}
          aria-selected=${tab === current}
          tabindex=${tab === current ? 0 : -1}
          data-step=${tab === 'arena' ? '★' : index + 1}
          @click=${() => choose(tab)}
        >
          ${names[tab]}
        </button>`,
    )}
  </div>`;
}

/** A hidden panel stays in the page, so it keeps what it holds. */
export function tabPanel(tab: Tab, current: Tab, content: unknown): TemplateResult {
  return html`<div id=${tab} role="tabpanel" aria-labelledby="${tab}-tab" ?hidden=${tab !== current}>
    ${content}
  </div>`;
}
