import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { download } from '@tetris-elements/files';
import type { Lesson } from '@tetris-elements/formats';
import type { Presentation } from '@tetris-elements/page';
import { guestRoot } from '@tetris-elements/ui/guest';
import { skinStyles, unseenStyles } from '@tetris-elements/ui/theme';
import { changing, icon, ICONS } from '@tetris-elements/ui/widgets';
import { FileDrop } from '../file-drop.js';
import { fileNameOf } from '../handout/file-name.js';
import { titleOf } from '../handout/lesson-page.js';
import { savedWords } from '../handout/words.js';
import { panelStyles } from '../panel.styles.js';
import { replayDialogStyles } from '../replay-dialog.styles.js';
import { csvOf } from './csv.js';
import { dialogsStyles } from './dialogs.styles.js';
import { clearQuestion, handInDialog, resultDialog } from './dialogs.js';
import { keepOneTabStop } from './grid-keys.js';
import { ResultsInbox } from './inbox.js';
import { invitation, leftOutList, statusWords } from './intake.js';
import type { Report, Row } from './report.js';
import { resultsStyles } from './results.styles.js';
import { signsStyles } from './signs.styles.js';
import { classTable } from './table.js';
import { tableStyles } from './table.styles.js';
import { tournament } from './tournament.js';

type Dialog = 'clear' | { readonly lesson: Lesson; readonly row: Row; readonly task?: number };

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
  ];

  @property({ attribute: false }) lesson!: Lesson;
  @property({ attribute: false }) context!: Presentation;

  @state() private page = 0;
  @state() private tournament?: number;
  @state() private dialog?: Dialog;
  /** The file that was exported since the inbox last changed. */
  @state() private saved?: string;

  @query('input') private readonly picker!: HTMLInputElement;
  @query('h2') private readonly heading!: HTMLElement;
  @query('[role=grid] tbody') private readonly grid!: HTMLElement | null;

  private readonly inbox = new ResultsInbox(() => {
    this.saved = undefined;
    this.requestUpdate();
  });
  private readonly drop = new FileDrop(this, (files) => this.inbox.add(files));

  protected override createRenderRoot(): ShadowRoot {
    return guestRoot(this);
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has('lesson')) this.inbox.holdAgainst(this.lesson);
  }

  protected override updated(): void {
    if (this.grid) keepOneTabStop(this.grid);
  }

  protected override render(): TemplateResult {
    const { inbox, lesson, saved } = this;
    const { t } = this.context;
    const hasTasks = lesson.tasks.length > 0;
    const report = hasTasks && inbox.report?.lesson.tasks.length ? inbox.report : undefined;
    const table = report?.rows.length ? report : undefined;
    const { done, total } = inbox.progress;
    const progress = html`<progress aria-labelledby="status" max=${total} value=${done}></progress>`;
    const leftOut = (): unknown => leftOutList([...inbox.refused, ...(report?.otherLessons ?? [])], t);
    const proof = t.msg('A checked replay proves that a solution was found, not who found it.', {
      id: 'studio.results.proof',
      desc: 'Above the table of results',
    });
    return html`<div class="results ${this.drop.isHovering ? 'hovering' : ''}">
        <div class="bar">
          <div class="standing">
            <h2 tabindex="-1">${titleOf(lesson)}</h2>
            <div class="actions">
              <p id="status" role="status" class=${inbox.excess && !saved ? 'problem' : 'muted'}>
                ${changing(saved ? savedWords(saved, t) : statusWords(inbox, hasTasks, t))}
              </p>
              ${total ? progress : nothing}
            </div>
          </div>
          ${inbox.isEmpty ? nothing : this.actions(table)}
        </div>
        ${table ? nothing : invitation(hasTasks, t, this.addButton(hasTasks))}
        <p class="muted proof">${proof}</p>
        ${guard([inbox.refused, report, t], leftOut)}
        ${guard([table, t, this.page, this.tournament], () => (table ? this.tables(table) : nothing))}
      </div>
      <input type="file" multiple hidden accept=".json,application/json" @change=${this.takePicked} />
      ${this.openDialog()}`;
  }

  private actions(table?: Report): TemplateResult {
    const { msg } = this.context.t;
    const exportButton = html`<button class="primary" ?disabled=${this.inbox.isBusy} @click=${this.exportCsv}>
      ${icon(ICONS.export)} ${msg('Download CSV', { id: 'studio.results.csv', desc: 'Button' })}
    </button>`;
    return html`<div class="actions commands">
      ${table ? [exportButton, this.addButton(false)] : nothing}
      <button @click=${() => (this.dialog = 'clear')}>
        ${msg('Clear table', { id: 'studio.results.clear', desc: 'Button' })}
      </button>
    </div>`;
  }

  private addButton(isPrimary: boolean): TemplateResult {
    return html`<button class=${isPrimary ? 'primary' : ''} @click=${() => this.picker.click()}>
      ${this.context.t.msg('Add hand-ins', { id: 'studio.results.add', desc: 'Button that picks files' })}
    </button>`;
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

  private openDialog(): unknown {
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
    const { row, task } = dialog;
    if (task !== undefined) return resultDialog({ ...dialog, task }, context, close);
    return handInDialog(row, context.t, () => closeAfter(() => inbox.remove(row.submission)), close);
  }

  private takePicked(): void {
    this.inbox.add([...this.picker.files!]);
    // Emptied, or picking the same files again would be no change.
    this.picker.value = '';
    // The invitation's button makes way for the table.
    if (!this.grid) this.heading.focus();
  }

  private clear(): void {
    this.inbox.clear();
    this.page = 0;
  }

  private exportCsv(): void {
    this.saved = fileNameOf(this.lesson, '.csv');
    download(this.saved, csvOf(this.inbox.report!, this.context.t));
  }
}
