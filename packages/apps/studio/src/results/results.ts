import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import '@tetris-elements/course';
import { isAnswerTask } from '@tetris-elements/formats';
import type { Source } from '@tetris-elements/store/class-files';
import { download } from '@tetris-elements/store/files';
import { define, whileConnected } from '@tetris-elements/ui/page';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { onFileDrop } from '../file-drop.js';
import type { TeachersLesson } from '../lessons/edited-lesson.js';
import { fileNameOf, titleOf } from '../lessons/names.js';
import { savedText, type Message } from '../messages.js';
import { ModelController } from '../observable.js';
import { replayDialogStyles } from '../replay-dialog.styles.js';
import { ClassStore } from '../storage/index.js';
import '../storage/storage-switch.js';
import { StudioElement } from '../studio-element.js';
import { botTaskList, crashList } from './answer-sections.js';
import { ClassResults } from './class-results.js';
import './class-table.js';
import { builtInCourses } from './courses.js';
import { csvOf } from './csv.js';
import { filesDialog, resultDialog, type Details } from './details-dialogs.js';
import { leftOutText, statusText, tableTooLargeText } from './file-messages.js';
import { leftOutStyles } from './left-out.styles.js';
import { markStyles } from './marks.styles.js';
import './moodle/grades-dialog.js';
import { gradesTitle } from './moodle/messages.js';
import './ranking-table.js';
import { isSpreadsheet } from './read-files.js';
import { tournamentIdOf, type Report, type Row } from './report.js';
import { resultsStyles } from './results.styles.js';
import { addButtons, clearQuestion, dropArea, leftOutList, lessonChoice } from './sections.js';
import { TABLE_FILE_LIMIT } from './table-file.js';

/** The question before the table is cleared, the grades with the list that was dropped, or a pupil's details. */
type Dialog = 'clear' | { readonly list?: File } | Details;

/**
 * The Results tab, which checks what pupils have handed in.
 *
 * @internal
 * @fires {CustomEvent<ClassBots>} send-bots
 * @fires {CustomEvent<TeachersLesson>} show-lesson
 * @fires {CustomEvent<ClassResults>} results-change - It has its first model, or a new one after clearing.
 * @fires {CustomEvent<string>} show-tournament - The detail is what `tournamentIdOf` gives.
 */
export class StudioResults extends StudioElement {
  static override styles = [
    visuallyHiddenStyles,
    markStyles,
    replayDialogStyles,
    leftOutStyles,
    resultsStyles,
  ];

  /** The lesson that is open. */
  @property({ attribute: false }) lesson!: TeachersLesson;
  /** All of the teacher's lessons. */
  @property({ attribute: false }) lessons: readonly TeachersLesson[] = [];

  readonly store: ClassStore = new ClassStore('results', (changes) => this.results.restore(changes));

  @state() private results = this.newResults();
  @state() private dialog?: Dialog;
  /** The result of the last download. It goes when the results change. */
  @state() private notice?: { readonly message: Message; readonly isProblem?: boolean };

  @query('h2') private readonly heading!: HTMLElement;

  private wasShown = false;

  constructor() {
    super();
    new ModelController(this, () => [this.results, this.store]);
    whileConnected(this, (signal) => {
      this.store.connect(signal);
      // It waits only until the tab is shown. A check changes the size, and would set the observer off again.
      const observer = new ResizeObserver(() => {
        if (!this.mayJudge) return;
        observer.disconnect();
        if (this.results.isJudging) this.checkResults();
      });
      observer.observe(this);
      signal.addEventListener('abort', () => {
        observer.disconnect();
        this.results.judge.stop();
      });
    });
    onFileDrop(this, (files, sources) => this.addFiles(files, sources));
  }

  /** Stored answers wait until the tab is shown, so that they take no time from a contest in the arena. */
  get mayJudge(): boolean {
    return this.isConnected && (this.wasShown ||= this.getClientRects().length > 0);
  }

  protected override willUpdate(changes: PropertyValues): void {
    const { results, lesson } = this;
    if (['lesson', 'lessons', 'context', 'results'].some((name) => changes.has(name))) this.checkResults();
    if (changes.has('lesson') && (changes.get('lesson') as TeachersLesson | undefined)?.name !== lesson.name)
      results.show();
  }

  protected override render(): TemplateResult {
    const { results, notice, t } = this;
    const report = results.shown;
    const { done, total } = results.progress;
    const progress = html`<progress
      aria-labelledby="status"
      max=${total || 1}
      value=${total ? done : nothing}
    ></progress>`;
    const answerProof = t.msg('A checked answer proves that a solution was found, not who found it.', {
      id: 'studio.results.proof.answer',
      desc: 'Below the table of results',
    });
    const proof = t.msg('A checked replay proves that a solution was found, not who found it.', {
      id: 'studio.results.proof',
      desc: 'Above the table of results',
    });
    const addFirstFiles = (files: File[]): void => {
      this.addFiles(files);
      // The button that has the focus is replaced by the table.
      this.heading.focus();
    };
    return html`<div class="bar">
        <div class="title">
          <h2 tabindex="-1">${titleOf(report?.lesson ?? this.lesson)}</h2>
          <div class="actions">
            <p id="status" role="status" class=${notice?.isProblem ? 'problem' : 'muted'}>
              ${dynamicText(notice?.message(t) ?? statusText(results, t))}
            </p>
            ${results.isBusy && !results.isEmpty ? progress : nothing}
          </div>
        </div>
        ${report && this.renderCommands(report)}
      </div>
      ${report ? lessonChoice(results, t) : dropArea(t, addFirstFiles)}
      ${results.isEmpty && !this.store.isPermanent ? nothing : this.renderStorage()}
      ${guard([results.leftOut, t], () => leftOutList(results.leftOut, leftOutText, t))}
      ${report && crashList(report, t)}
      ${report && keyed(`${results.reports.indexOf(report)} ${report.lesson.name}`, this.renderTables(report))}
      ${report && botTaskList(report, t, results.isBusy, (bots) => this.emit('send-bots', bots))}
      <p class="muted proof">${report?.lesson.tasks.some(isAnswerTask) ? answerProof : proof}</p>
      ${this.renderDialog(report)}`;
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.has('results')) this.emit('results-change', this.results);
    this.emit('show-lesson', this.results.shown?.lesson ?? this.lesson);
  }

  private checkResults(): void {
    this.results.checkAgainst({ lessons: [this.lesson, ...this.lessons], courses: builtInCourses(this.t) });
  }

  private renderCommands(report: Report): TemplateResult {
    const { t } = this;
    const { isBusy } = this.results;
    const exportCsv = (): void => this.download(fileNameOf(report.lesson, '.csv'), csvOf(report, t));
    return html`<div class="actions commands">
      <button class="primary" ?disabled=${isBusy} @click=${exportCsv}>
        ${icon(ICONS.export)} ${t.msg('Download CSV', { id: 'studio.results.csv', desc: 'Button' })}
      </button>
      <button ?disabled=${isBusy} @click=${() => (this.dialog = {})}>${gradesTitle(t)}</button>
      ${addButtons(t, (files) => this.addFiles(files))}
    </div>`;
  }

  private renderStorage(): TemplateResult {
    const { t, results } = this;
    const save = t.msg('Save table', {
      id: 'studio.results.save',
      desc: 'Button; downloads one file with all hand-ins',
    });
    return html`<div class="bar">
      <tetris-studio-storage-switch
        .context=${this.context}
        .store=${this.store}
      ></tetris-studio-storage-switch>
      <div class="actions commands">
        <button ?disabled=${results.isReading || results.isEmpty} @click=${this.saveTable}>${save}</button>
        <button @click=${() => (this.dialog = 'clear')}>
          ${t.msg('Clear table', { id: 'studio.results.clear', desc: 'Button' })}
        </button>
      </div>
    </div>`;
  }

  private renderTables(report: Report): TemplateResult {
    const open = ({ detail }: CustomEvent<Details>): unknown => (this.dialog = detail);
    return html`<tetris-studio-class-table
        .context=${this.context}
        .report=${report}
        @show-details=${open}
      ></tetris-studio-class-table>
      <tetris-studio-ranking
        .context=${this.context}
        .report=${report}
        ?hidden=${!report.rankings.size}
        @show-details=${open}
        @show-tournament=${({ detail }: CustomEvent<number>) => this.emit('show-tournament', tournamentIdOf(this.results.reports, report, detail))}
      ></tetris-studio-ranking>`;
  }

  private renderDialog(report?: Report): unknown {
    const { dialog, context } = this;
    const close = (): void => (this.dialog = undefined);
    // The button that has opened the dialog may go with what is removed.
    const closeAfter = (removal: () => void): void => {
      removal();
      close();
      this.heading.focus();
    };
    if (!dialog) return nothing;
    if (dialog === 'clear')
      return clearQuestion(this.t, (yes) => (yes ? closeAfter(() => this.clear()) : close()));
    if (!report) return nothing;
    if ('row' in dialog) {
      const { results } = this;
      // The rows are made again with each verdict.
      const row = report.rows.find(({ submissions }) => submissions.includes(dialog.row.submissions[0]!));
      const index = dialog.task;
      const showRow = (other: Row): unknown => (this.dialog = { row: other, task: index });
      if (!row) return nothing;
      if (index === undefined)
        return filesDialog(row, this.t, (files) => closeAfter(() => results.remove(files)), close);
      return index < row.results.length
        ? resultDialog({ results, report, row, index, context, showRow, close })
        : nothing;
    }
    // A list that was dropped early waits until the grades are final.
    if (this.results.isJudging) return nothing;
    return html`<tetris-studio-grades
      .context=${context}
      .report=${report}
      .file=${dialog.list}
      @close=${close}
    ></tetris-studio-grades>`;
  }

  /** A single spreadsheet is taken as Moodle's list of the class. */
  private addFiles(files: readonly File[], sources: readonly Source[] = files): void {
    if (this.results.shown && files.length === 1 && isSpreadsheet(files[0]!))
      this.dialog = { list: files[0] };
    else this.results.add(sources);
  }

  private newResults(): ClassResults {
    const results = new ClassResults(this.store, this);
    results.addEventListener('change', () => (this.notice = undefined));
    return results;
  }

  private clear(): void {
    this.results.close();
    void this.store.clear();
    this.results = this.newResults();
  }

  private saveTable(): void {
    const { results } = this;
    const content = new Blob([JSON.stringify(results.save()), '\n'], { type: 'application/json' });
    if (content.size > TABLE_FILE_LIMIT) this.notice = { message: tableTooLargeText, isProblem: true };
    else this.download(fileNameOf(results.shown?.lesson ?? this.lesson, '.results.json'), content);
  }

  private download(name: string, content: Blob): void {
    download(name, content);
    this.notice = { message: (t) => savedText(name, t) };
  }
}

define('tetris-studio-results', StudioResults);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-results': StudioResults;
  }
}
