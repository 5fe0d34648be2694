import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import type { TetrisLesson } from '@tetris-elements/lesson';
import { solutionStyles } from '@tetris-elements/lesson/authoring';
import { focusIsFree, isElement, whileConnected, type Presentation } from '@tetris-elements/ui/page';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { dialogStyles } from '@tetris-elements/tetris-ui/card';
import { guestRoot } from '@tetris-elements/ui/guest';
import { skinStyles } from '@tetris-elements/ui/theme';
import { changing } from '@tetris-elements/ui/widgets';
import { FileDrop } from '../file-drop.js';
import { panelStyles } from '../panel.styles.js';
import { firstSteps } from './adding.js';
import { concernsAbout, type Concerns } from './concerns.js';
import type { Desk } from './desk.js';
import { check, lessonOf, type Draft } from './draft.js';
import { editorStyles } from './editor.styles.js';
import { fieldStyles } from '../fields.styles.js';
import { lessonBar } from './lesson-bar.js';
import { lessonListStyles } from './lesson-list.styles.js';
import { openFiles } from './open-files.js';
import { conflictWords, deletedWords, unkeptWords } from './storage-words.js';
import { revealEntry, taskList } from './task-list.js';
import { taskListStyles } from './task-list.styles.js';
import { needsAllRows, taskSheet } from './task-sheet.js';
import { taskSheetStyles } from './task-sheet.styles.js';
import { trialOf, trialView } from './trial.js';
import { Verdicts } from './verdicts.js';
import type { Workbook } from './workbook.js';
import { Workbooks, type Cause } from './workbooks.js';

export interface Written {
  /** The open lesson as it was typed, and as far as it can be handed out. */
  readonly draft: Draft;
  readonly lesson: Lesson;
  /** All kept lessons, the open one among them. */
  readonly lessons: readonly Lesson[];
  readonly concerns: Concerns;
}

/**
 * The studio's tab in which a lesson is written.
 *
 * @internal
 * @fires {CustomEvent<Written>} written - After each render, once the kept lessons are loaded.
 */
export class StudioEditor extends LitElement implements Desk {
  static override styles = [
    skinStyles,
    panelStyles,
    blockStyles,
    dialogStyles,
    solutionStyles,
    editorStyles,
    fieldStyles,
    taskListStyles,
    taskSheetStyles,
    lessonListStyles,
  ];

  @property({ attribute: false }) context!: Presentation;
  @state() showsAllRows = false;

  readonly workbooks = new Workbooks((cause) => this.noticeChange(cause));
  readonly verdicts = new Verdicts(() => this.requestUpdate());

  @state() private dialog?: () => TemplateResult;
  @state() private notice?: (t: Translator) => string;
  @state() private trial?: TetrisLesson;

  private shownTask?: object;

  constructor() {
    super();
    new FileDrop(this, (files) => {
      if (!this.trial) void openFiles(this, files);
    });
    whileConnected(this, (signal) => {
      this.workbooks.store.connect(signal);
      window.addEventListener('keydown', (event) => this.takeShortcut(event), { signal });
      signal.addEventListener('abort', () => this.verdicts.want([]));
      this.requestUpdate();
    });
  }

  get t(): Translator {
    return this.context.t;
  }

  get workbook(): Workbook {
    return this.workbooks.current;
  }

  private get lesson(): Lesson {
    return lessonOf(this.workbook.draft);
  }

  ask(dialog: TemplateResult | (() => TemplateResult)): void {
    this.dialog = typeof dialog === 'function' ? dialog : () => dialog;
  }

  close(): void {
    this.dialog = undefined;
  }

  tell(notice: (t: Translator) => string): void {
    this.notice = notice;
  }

  async tryOut(): Promise<void> {
    const task = check(this.workbook.task!);
    const index = this.lesson.tasks.findIndex((each) => each === task);
    const trial = (this.trial = trialOf(this.lesson));
    await this.updateComplete;
    trial.send({ type: 'task', index });
    await trial.updateComplete;
    trial.focus({ preventScroll: true });
    trial.scrollIntoView({ block: 'nearest' });
  }

  protected override createRenderRoot(): ShadowRoot {
    return guestRoot(this);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { t, trial, workbook } = this;
    const { task } = workbook;
    const { isLoaded, problem } = this.workbooks.store;
    // What is typed before that would go into a lesson that the kept one then takes the place of.
    if (!isLoaded) return nothing;
    return html`<div class="stack" data-theme=${this.context.theme} ?hidden=${!!trial}>
        ${lessonBar(this)}
        <p class="notice problem" role="alert">${changing(problem ? unkeptWords(problem, t) : '')}</p>
        <p class="notice" role="status">${changing(this.notice?.(t) ?? '')}</p>
        ${task ? html`<div class="desk">${taskList(this)} ${taskSheet(this, task)}</div>` : firstSteps(this)}
        ${this.dialog?.() ?? nothing}
      </div>
      ${trial ? trialView(t, trial, () => void this.endTrial()) : nothing}`;
  }

  protected override update(changes: PropertyValues): void {
    const focused = this.shadowRoot!.activeElement;
    const { task, taskToken } = this.workbook;
    // It stays on for this task, so that the field does not shrink under a stroke that erases the highest block.
    this.showsAllRows = needsAllRows(task) || (this.showsAllRows && taskToken === this.shownTask);
    super.update(changes);
    if (focused && !focused.isConnected && focusIsFree(this)) this.renderRoot.querySelector('h2')!.focus();
  }

  protected override updated(): void {
    const { workbook, workbooks, verdicts, lesson } = this;
    const { draft, task, selected, taskToken } = workbook;
    if (!workbooks.store.isLoaded) return;
    if (this.isConnected) verdicts.want(task ? [task, ...draft.tasks] : []);
    if (task && taskToken !== this.shownTask) revealEntry(this.renderRoot, selected);
    this.shownTask = taskToken;
    const detail: Written = {
      draft,
      lesson,
      lessons: workbooks.lessons,
      concerns: concernsAbout(draft, verdicts),
    };
    this.dispatchEvent(new CustomEvent('written', { detail }));
  }

  private noticeChange(cause: Cause): void {
    if (cause !== 'storage')
      this.notice = { edit: undefined, conflict: conflictWords, deleted: deletedWords }[cause];
    this.requestUpdate();
  }

  private async endTrial(): Promise<void> {
    this.trial = undefined;
    await this.updateComplete;
    this.shadowRoot!.getElementById('try')?.focus();
  }

  /** In a text field, the keys undo the typing. */
  private takeShortcut(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : '';
    if (key !== 'z' && key !== 'y') return;
    const [origin] = event.composedPath();
    const isBusy = this.trial || this.dialog || !this.offsetWidth;
    const isTyping = isElement(origin) && origin.matches('input, textarea');
    if (isBusy || isTyping) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.workbook.redo();
    else this.workbook.undo();
  }
}
