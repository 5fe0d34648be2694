import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { ownName } from '@tetris-elements/i18n';
import { whileConnected, type CommonSettings } from '@tetris-elements/ui/page';
import { COMMON_CHECKS, GuestElement } from '@tetris-elements/ui/guest';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { changing } from '@tetris-elements/ui/widgets';
import './arena/index.js';
import { concernWords, type StudioEditor, type Written } from './editor/index.js';
import './handout/index.js';
import './results/index.js';
import { studioStyles } from './studio.styles.js';
import { putTabInAddress, tabInAddress, tabList, tabPanel, TABS, type Tab } from './tabs.js';

/**
 * The teacher's page. It fills the window, and speaks the browser's language unless it has a `lang` of its own.
 *
 * @internal
 */
export class TetrisStudio extends GuestElement<CommonSettings> {
  static override styles = [skinStyles, studioStyles];

  @state() private tab: Tab = 'write';

  /** Undefined until the kept lessons are loaded. */
  @state() private written?: Written;

  @query('tetris-studio-editor') private readonly editor!: StudioEditor;

  /** What two tabs have. They would start their work again at each keystroke if they followed while hidden. */
  private readonly passedOn: { handout?: Written; results?: Written } = {};

  constructor() {
    super('studio', COMMON_CHECKS);
    whileConnected(this, (signal) => {
      const follow = (): unknown => (this.tab = tabInAddress() ?? this.tab);
      window.addEventListener('hashchange', follow, { signal });
      follow();
    });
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
    for (const tab of ['handout', 'results'] as const)
      if (tab === this.tab || !this.passedOn[tab]) this.passedOn[tab] = this.written;
  }

  protected override render(): TemplateResult {
    const { context, tab } = this;
    const { handout, results } = this.passedOn;
    const follow = ({ detail }: CustomEvent<Written>): unknown => (this.written = detail);
    const setPassMark = ({ detail }: CustomEvent<string>): void =>
      this.editor.workbook.set('passMark', detail);
    const { t } = context;
    const concerns = tab === 'handout' || tab === 'results' ? this.written?.concerns : undefined;
    const warning = concerns ? concernWords(concerns, t) : '';
    const panels: Record<Tab, TemplateResult | typeof nothing> = {
      write: html`<tetris-studio-editor .context=${context} @written=${follow}></tetris-studio-editor>`,
      handout: handout
        ? html`<tetris-studio-handout
            .draft=${handout.draft}
            .context=${context}
            @pass-mark=${setPassMark}
          ></tetris-studio-handout>`
        : nothing,
      results: results
        ? html`<tetris-studio-results
            .lesson=${results.lesson}
            .lessons=${results.lessons}
            .context=${context}
          ></tetris-studio-results>`
        : nothing,
      arena: html`<tetris-studio-arena .context=${context}></tetris-studio-arena>`,
    };
    return skin(
      context,
      html`<header>
          <h1>${t.msg('Lesson studio', { id: 'studio.title', desc: 'Name of the teacher’s page' })}</h1>
          ${tabList(t, tab, (chosen) => this.turnTo(chosen))} ${this.languageSwitch()}
        </header>
        <main>
          <p class="concerns" ?hidden=${!warning}>${changing(warning)}</p>
          ${TABS.map((each) => tabPanel(each, tab, panels[each]))}
        </main>`,
    );
  }

  private turnTo(tab: Tab): void {
    this.tab = tab;
    putTabInAddress(tab);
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
