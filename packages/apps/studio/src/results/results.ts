import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { download } from '@tetris-elements/store/files';
import type { Source } from '@tetris-elements/store/class-files';
import type { Lesson } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { course } from '@tetris-elements/lesson/authoring';
import type { Presentation } from '@tetris-elements/ui/page';
import { guestRoot } from '@tetris-elements/ui/guest';
import { skinStyles, unseenStyles } from '@tetris-elements/ui/theme';
import { changing, filesButton, folderButton, icon, ICONS } from '@tetris-elements/ui/widgets';
import { FileDrop } from '../file-drop.js';
import { fileNameOf } from '../handout/file-name.js';
import { titleOf } from '../handout/lesson-page.js';
import { savedWords } from '../handout/words.js';
import { panelStyles } from '../panel.styles.js';
import { replayDialogStyles } from '../replay-dialog.styles.js';
import { ClassData, keepSwitch, keepSwitchStyles } from '../storage/index.js';
import { isSpreadsheet } from './batch.js';
import { csvOf } from './csv.js';
import { dialogsStyles } from './dialogs.styles.js';
import { clearQuestion, handInDialog, resultDialog } from './dialogs.js';
import { keepOneTabStop } from './grid-keys.js';
import { ResultsInbox } from './inbox.js';
import { invitation, leftOutList, statusWords } from './intake.js';
import { lessonChoice } from './lesson-choice.js';
import './moodle/index.js';
import { gradesTitle } from './moodle/words.js';
import type { Report, Row } from './report.js';
import { resultsStyles } from './results.styles.js';
import { signsStyles } from './signs.styles.js';
import { classTable } from './table.js';
import { TABLE_FILE_LIMIT } from './table-file.js';
import { tableStyles } from './table.styles.js';
import { tournament } from './tournament.js';

type Dialog =
  | 'clear'
  | { readonly list: File | undefined }
  | { readonly lesson: Lesson; readonly row: Row; readonly task?: number };

/**
 * The studio's tab that checks what pupils have handed in.
 *
 * @internal
 */
export class StudioResults extends LitElement {
  static override styles = [
    skinStyles,
    panelStyles,
    unseenStyles,
    resultsStyles,
    tableStyles,
    signsStyles,
    replayDialogStyles,
    dialogsStyles,
    keepSwitchStyles,
  ];

  /** The lesson that is open. */
  @property({ attribute: false }) lesson!: Lesson;
  /** All that the studio keeps. */
  @property({ attribute: false }) lessons: readonly Lesson[] = [];
  @property({ attribute: false }) context!: Presentation;

  @state() private page = 0;
  @state() private tournament?: number;
  @state() private dialog?: Dialog;
  /** The outcome of the last download, until the inbox changes. */
  @state() private notice?: { readonly text: string; readonly isProblem?: boolean };

  @query('h2') private readonly heading!: HTMLElement;
  @query('[role=grid] tbody') private readonly grid!: HTMLElement | null;

  private readonly data: ClassData = new ClassData(this, 'results', (changes) => this.inbox.restore(changes));
  @state() private inbox = this.newInbox();
  private readonly drop = new FileDrop(this, (files, sources) => this.take(files, sources));

  protected override createRenderRoot(): ShadowRoot {
    return guestRoot(this);
  }

  protected override willUpdate(changes: PropertyValues): void {
    const { inbox, lesson, lessons, context } = this;
    if (['lesson', 'lessons', 'context', 'inbox'].some((name) => changes.has(name)))
      inbox.checkAgainst({ lessons: [lesson, ...lessons], course: course(context.t) });
    if (changes.has('lesson') && (changes.get('lesson') as Lesson | undefined)?.name !== lesson.name)
      inbox.show();
  }

  protected override updated(): void {
    if (this.grid) keepOneTabStop(this.grid);
  }

  protected override render(): TemplateResult {
    const { inbox, notice, data } = this;
    const { t } = this.context;
    const report = inbox.shown;
    const choose = (chosen: Report): void => {
      inbox.show(chosen);
      this.page = 0;
      this.tournament = undefined;
    };
    const { done, total } = inbox.progress;
    const progress = html`<progress
      aria-labelledby="status"
      max=${total || 1}
      value=${total ? done : nothing}
    ></progress>`;
    const proof = t.msg('A checked replay proves that a solution was found, not who found it.', {
      id: 'studio.results.proof',
      desc: 'Above the table of results',
    });
    return html`<div class="results ${this.drop.isHovering ? 'hovering' : ''}">
        <div class="bar">
          <div class="standing">
            <h2 tabindex="-1">${titleOf(report?.lesson ?? this.lesson)}</h2>
            <div class="actions">
              <p id="status" role="status" class=${notice?.isProblem ? 'problem' : 'muted'}>
                ${changing(notice?.text ?? statusWords(inbox, t))}
              </p>
              ${inbox.isBusy && !inbox.isEmpty ? progress : nothing}
            </div>
          </div>
          ${report ? this.commands(report) : nothing}
        </div>
        ${report ? lessonChoice(inbox.reports, report, t, choose) : invitation(t, this.addButtons(true))}
        ${inbox.isEmpty && !data.isPermanent ? nothing : this.keeping()}
        ${guard([inbox.leftOut, t], () => leftOutList(inbox.leftOut, t))}
        ${guard([report, t, this.page, this.tournament], () => (report ? this.tables(report) : nothing))}
        <p class="muted proof">${proof}</p>
      </div>
      ${this.openDialog(report)}`;
  }

  private commands(report: Report): TemplateResult {
    const { t } = this.context;
    const { isBusy } = this.inbox;
    const exportCsv = (): void => this.download(fileNameOf(report.lesson, '.csv'), csvOf(report, t));
    return html`<div class="actions commands">
      <button class="primary" ?disabled=${isBusy} @click=${exportCsv}>
        ${icon(ICONS.export)} ${t.msg('Download CSV', { id: 'studio.results.csv', desc: 'Button' })}
      </button>
      <button ?disabled=${isBusy} @click=${() => (this.dialog = { list: undefined })}>
        ${gradesTitle(t)}
      </button>
      ${this.addButtons(false)}
    </div>`;
  }

  private keeping(): TemplateResult {
    const { t } = this.context;
    const save = t.msg('Save table', {
      id: 'studio.results.save',
      desc: 'Button; downloads one file with all hand-ins',
    });
    return html`<div class="bar">
      ${keepSwitch(t, this.data)}
      <div class="actions commands">
        <button ?disabled=${this.inbox.isBusy || this.inbox.isEmpty} @click=${this.saveTable}>${save}</button>
        <button @click=${() => (this.dialog = 'clear')}>
          ${t.msg('Clear table', { id: 'studio.results.clear', desc: 'Button' })}
        </button>
      </div>
    </div>`;
  }

  private addButtons(isInvitation: boolean): unknown {
    const { msg } = this.context.t;
    const take = (files: File[]): void => {
      this.take(files, files);
      // The invitation's buttons make way for the table.
      if (isInvitation) this.heading.focus();
    };
    const files = msg('Add hand-ins', { id: 'studio.results.add', desc: 'Button that picks files' });
    const folder = msg('Add a folder', {
      id: 'studio.results.add-folder',
      desc: 'Button that picks a folder',
    });
    return [
      filesButton(files, '.json,.zip,application/json', take, isInvitation ? { class: 'primary' } : {}),
      folderButton(folder, take),
    ];
  }

  private tables(report: Report): unknown {
    const open = (row: Row, task?: number): void => {
      this.dialog = { lesson: report.lesson, row, task };
    };
    const view = { report, open, t: this.context.t };
    return [
      classTable({ ...view, page: this.page, turnTo: (page) => (this.page = page) }),
      tournament({ ...view, chosen: this.tournament, choose: (task) => (this.tournament = task) }),
    ];
  }

  private openDialog(report?: Report): unknown {
    const { dialog, context, inbox } = this;
    const close = (): void => (this.dialog = undefined);
    // The button that has opened the dialog may go with what is removed.
    const closeAfter = (removal: () => void): void => {
      removal();
      close();
      this.heading.focus();
    };
    if (!dialog) return nothing;
    if (dialog === 'clear')
      return clearQuestion(context.t, (yes) => (yes ? closeAfter(() => this.clear()) : close()));
    if ('list' in dialog) {
      if (!report) return nothing;
      return html`<tetris-studio-grades
        .report=${report}
        .file=${dialog.list}
        .context=${context}
        @done=${close}
      ></tetris-studio-grades>`;
    }
    const { row, task } = dialog;
    if (task !== undefined) return resultDialog({ ...dialog, task }, context, close);
    return handInDialog(row, context.t, (files) => closeAfter(() => inbox.remove(files)), close);
  }

  private take(files: readonly File[], sources: readonly Source[]): void {
    const isList = this.inbox.shown && files.length === 1 && isSpreadsheet(files[0]!);
    if (isList) this.dialog = { list: files[0] };
    else this.inbox.add(sources);
  }

  private newInbox(): ResultsInbox {
    return new ResultsInbox(this.data, () => {
      this.notice = undefined;
      this.requestUpdate();
    });
  }

  private clear(): void {
    this.inbox.close();
    void this.data.clear();
    this.inbox = this.newInbox();
    this.notice = undefined;
    this.page = 0;
  }

  private saveTable(): void {
    const {
      inbox,
      context: { t },
    } = this;
    const content = new Blob([JSON.stringify(inbox.save()), '\n'], { type: 'application/json' });
    const text = t.msg(
      str`The table is too large for one file. The limit is ${TABLE_FILE_LIMIT / 1_000_000} MB.`,
      { id: 'studio.results.save.too-large', desc: 'Why nothing was saved' },
    );
    if (content.size > TABLE_FILE_LIMIT) this.notice = { text, isProblem: true };
    else this.download(fileNameOf(inbox.shown?.lesson ?? this.lesson, '.results.json'), content);
  }

  private download(name: string, content: Blob): void {
    download(name, content);
    this.notice = { text: savedWords(name, this.context.t) };
  }
}
