import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import '@tetris-elements/course';
import type { Lesson } from '@tetris-elements/formats';
import { ownName } from '@tetris-elements/i18n';
import { version } from '@tetris-elements/store/version';
import { COMMON_CHECKS, ContextProviderElement } from '@tetris-elements/ui/element';
import { whileConnected, type CommonSettings, type Presentation } from '@tetris-elements/ui/page';
import '@tetris-elements/ui/tabs';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { dynamicText } from '@tetris-elements/ui/widgets';
import './arena/arena.js';
import type { ClassBots } from './arena/bot-list.js';
import './editor/editor.js';
import './handout/handout.js';
import type { EditedLesson, TeachersLesson } from './lessons/edited-lesson.js';
import { warningText } from './lessons/messages.js';
import { Workspace } from './lessons/workspace.js';
import { ModelController } from './observable.js';
import './projector/projector.js';
import type { ClassResults } from './results/class-results.js';
import './results/results.js';
import { studioStyles } from './studio.styles.js';

const TABS = ['write', 'handout', 'results', 'arena', 'projector'] as const;
type TabName = (typeof TABS)[number];

/**
 * The teacher's page. It fills the window, and uses the browser's language unless it has a `lang` of its own.
 *
 * @internal
 */
export class TetrisStudio extends ContextProviderElement<CommonSettings> {
  static override styles = [baseStyles, studioStyles];

  readonly workspace = new Workspace();

  @state() override context!: Presentation;
  @state() private tab: TabName = 'write';
  /** The lesson whose table Results shows, which need not be the open one. */
  @state() private shownInResults?: EditedLesson | undefined;
  /** The model of the Results tab, whose tournaments the projector shows. */
  @state() private results?: ClassResults;

  /** What the tabs Hand out and Results show. A hidden tab gets no changes, or it would work at each keystroke. */
  private handoutLesson?: EditedLesson;
  private resultsLessons?: readonly Lesson[];

  constructor() {
    super('studio', COMMON_CHECKS);
    new ModelController(this, () => [this.workspace]);
    whileConnected(this, (signal) => {
      const readAddress = (): unknown =>
        (this.tab = TABS.find((tab) => location.hash === `#${tab}`) ?? this.tab);
      window.addEventListener('hashchange', readAddress, { signal });
      readAddress();
      this.workspace.connect(signal);
    });
  }

  override connectedCallback(): void {
    this.lang ||= navigator.language;
    super.connectedCallback();
  }

  protected override dispatchError(code: string, message: string): void {
    this.dispatchEvent(new CustomEvent('tetris-error', { bubbles: true, detail: { code, message } }));
  }

  protected override willUpdate(): void {
    const { workspace, tab } = this;
    workspace.runner.setContext(this.context);
    if (!workspace.store.isLoaded) return;
    if (tab === 'handout' || !this.handoutLesson) this.handoutLesson = workspace.editor.lesson;
    if (tab === 'results' || tab === 'projector' || !this.resultsLessons)
      this.resultsLessons = workspace.lessons;
  }

  protected override render(): TemplateResult {
    const { context, workspace, tab, handoutLesson, resultsLessons } = this;
    const { t } = context;
    const warnedOf = tab === 'handout' ? handoutLesson : tab === 'results' && this.shownInResults;
    const warning = warnedOf ? warningText(warnedOf, (task) => workspace.statusOf(task), t) : '';
    const panels: Record<TabName, unknown> = {
      write: html`<tetris-studio-editor .context=${context} .workspace=${workspace}></tetris-studio-editor>`,
      handout:
        handoutLesson &&
        html`<tetris-studio-handout
          .context=${context}
          .edited=${handoutLesson}
          @pass-mark=${({ detail }: CustomEvent<string>) => workspace.editor.set('passMark', detail)}
        ></tetris-studio-handout>`,
      results:
        resultsLessons &&
        html`<tetris-studio-results
          .context=${context}
          .lesson=${resultsLessons[0]!}
          .lessons=${resultsLessons}
          @show-lesson=${({ detail }: CustomEvent<TeachersLesson>) => (this.shownInResults = detail.edited)}
          @send-bots=${this.sendBots}
          @results-change=${({ detail }: CustomEvent<ClassResults>) => (this.results = detail)}
          @show-tournament=${this.openProjector}
        ></tetris-studio-results>`,
      arena: html`<tetris-studio-arena
        .context=${context}
        @show-contest=${this.openProjector}
      ></tetris-studio-arena>`,
      projector:
        this.results &&
        html`<tetris-studio-projector
          .context=${context}
          .arena=${this.renderRoot.querySelector('tetris-studio-arena')!.model}
          .results=${this.results}
          .isActive=${tab === 'projector'}
        ></tetris-studio-projector>`,
    };
    // A hidden panel stays in the page, so that it keeps its state.
    const panel = (name: TabName): TemplateResult =>
      html`<div id=${name} role="tabpanel" aria-labelledby="${name}-tab" ?hidden=${name !== tab}>
        ${panels[name]}
      </div>`;
    return baseBox(
      context,
      html`<header>
          <h1>${t.msg('Lesson studio', { id: 'studio.title', desc: 'Name of the teacher’s page' })}</h1>
          ${this.renderTabs()} ${this.renderLanguages()}
        </header>
        <main>
          <p class="warning" ?hidden=${!warning}>${dynamicText(warning)}</p>
          ${TABS.map(panel)}
        </main>
        <footer translate="no">tetris-elements ${version}</footer>`,
    );
  }

  private renderTabs(): TemplateResult {
    const { msg } = this.context.t;
    const names: Record<TabName, string> = {
      write: msg('Write', { id: 'studio.tab.write', desc: 'Tab in which a teacher writes a lesson' }),
      handout: msg('Hand out', { id: 'studio.tab.handout', desc: 'Tab that makes the files for pupils' }),
      results: msg('Results', { id: 'studio.tab.results', desc: 'Tab that reads the pupils’ files' }),
      arena: msg('Arena', { id: 'studio.tab.arena', desc: 'Tab in which bots play' }),
      projector: msg('Projector', {
        id: 'studio.tab.projector',
        desc: 'Tab that shows a contest to the class',
      }),
    };
    return html`<tetris-tab-list
      .tabs=${TABS.map((name) => ({ name, panel: name, label: names[name] }))}
      .current=${this.tab}
      @tab-select=${({ detail }: CustomEvent<TabName>) => this.selectTab(detail)}
    ></tetris-tab-list>`;
  }

  private sendBots({ detail }: CustomEvent<ClassBots>): void {
    this.selectTab('arena');
    void this.renderRoot.querySelector('tetris-studio-arena')!.addClassBots(detail);
  }

  private async openProjector({ detail: id }: CustomEvent<string>): Promise<void> {
    this.selectTab('projector');
    await this.updateComplete;
    await this.renderRoot.querySelector('tetris-studio-projector')?.focusEntry(id);
  }

  /** The address gets the tab, so that a reload returns to it. The history does not, so Back leaves the studio. */
  private selectTab(tab: TabName): void {
    this.tab = tab;
    try {
      history.replaceState(history.state, '', Object.assign(new URL(location.href), { hash: tab }));
    } catch {
      // A sandboxed frame may not change its address, and Safari allows only so many changes in a row.
    }
  }

  private renderLanguages(): TemplateResult {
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
