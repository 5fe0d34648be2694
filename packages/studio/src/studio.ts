import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { ownName } from '@tetris-elements/i18n';
import type { CommonSettings } from '@tetris-elements/page';
import { COMMON_CHECKS, GuestElement } from '@tetris-elements/ui/guest';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { changing } from '@tetris-elements/ui/widgets';
import './arena/index.js';
import { concernWords, type Written } from './editor/index.js';
import './handout/index.js';
import './results/index.js';
import { studioStyles } from './studio.styles.js';
import { tabList, tabPanel, TABS, type Tab } from './tabs.js';

const NOTHING_WRITTEN: Written = {
  lesson: { name: '', label: '', tasks: [] },
  concerns: { flawed: [], impossible: [] },
};

/**
 * The teacher's page. It fills the window, and speaks the browser's language unless it has a `lang` of its own.
 *
 * @internal
 */
export class TetrisStudio extends GuestElement<CommonSettings> {
  static override styles = [skinStyles, studioStyles];

  @state() private tab: Tab = 'write';

  @state() private written = NOTHING_WRITTEN;

  /** What the other tabs have. They would start their work again at each keystroke if they followed the writing. */
  private passedOn = this.written;

  constructor() {
    super('studio', COMMON_CHECKS);
  }

  override connectedCallback(): void {
    this.lang ||= navigator.language;
    super.connectedCallback();
  }

  protected override refresh(): void {
    super.refresh();
    this.requestUpdate();
  }

  protected override dispatchError(code: string, message: string): void {
    this.dispatchEvent(new CustomEvent('tetris-error', { bubbles: true, detail: { code, message } }));
  }

  protected override willUpdate(): void {
    if (this.tab !== 'write') this.passedOn = this.written;
  }

  protected override render(): TemplateResult {
    const { context, tab } = this;
    const { lesson, concerns } = this.passedOn;
    const follow = ({ detail }: CustomEvent<Written>): unknown => (this.written = detail);
    const { t } = context;
    const warning = concernWords(concerns, t);
    const panels: Record<Tab, TemplateResult> = {
      write: html`<tetris-studio-editor .context=${context} @written=${follow}></tetris-studio-editor>`,
      handout: html`<tetris-studio-handout .lesson=${lesson} .context=${context}></tetris-studio-handout>`,
      results: html`<tetris-studio-results .lesson=${lesson} .context=${context}></tetris-studio-results>`,
      arena: html`<tetris-studio-arena .context=${context}></tetris-studio-arena>`,
    };
    return skin(
      context,
      html`<header>
          <h1>${t.msg('Lesson studio', { id: 'studio.title', desc: 'Name of the teacher’s page' })}</h1>
          ${tabList(t, tab, (chosen) => (this.tab = chosen))} ${this.languageSwitch()}
        </header>
        <main>
          <p class="concerns" ?hidden=${tab === 'write' || tab === 'arena' || !warning}>
            ${changing(warning)}
          </p>
          ${TABS.map((each) => tabPanel(each, tab, panels[each]))}
        </main>`,
    );
  }

  private languageSwitch(): TemplateResult {
    const { msg, languages, lang: current } = this.context.t;
    const label = msg('Language', { id: 'studio.language', desc: 'Names the language switch' });
    return html`<div class="languages" role="group" aria-label=${label}>
      ${languages.map(
        (lang) =>
          html`<button lang=${lang} aria-pressed=${lang === current} @click=${() => this.configure({ lang })}>
            ${ownName(lang)}
          </button>`,
      )}
    </div>`;
  }
}
