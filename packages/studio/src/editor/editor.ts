import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import type { TetrisLesson } from '@tetris-elements/lesson';
import { solutionStyles } from '@tetris-elements/lesson/authoring';
import { focusIsFree, isElement, whileConnected, type Presentation } from '@tetris-elements/page';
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
import { watchKeptWork } from './draft-storage.js';
import { check, lessonOf, type Draft } from './draft.js';
import { editorStyles } from './editor.styles.js';
import { fieldStyles } from '../fields.styles.js';
import { lessonBar, openFile } from './lesson-bar.js';
import { revealEntry, taskList } from './task-list.js';
import { taskListStyles } from './task-list.styles.js';
import { needsAllRows, taskSheet } from './task-sheet.js';
import { taskSheetStyles } from './task-sheet.styles.js';
import { trialOf, trialView } from './trial.js';
import { Verdicts } from './verdicts.js';
import { Workbook } from './workbook.js';

/** The lesson as far as it can be handed out. */
export interface Written {
  readonly lesson: Lesson;
  readonly concerns: Concerns;
}

/**
 * The studio's tab in which a lesson is written.
 *
 * @internal
 * @fires {CustomEvent<Written>} written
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
  ];

  @property({ attribute: false }) context!: Presentation;
  @state() showsAllRows = false;

  readonly workbook = new Workbook(() => {
    this.notice = undefined;
    this.requestUpdate();
  });
  readonly verdicts = new Verdicts(() => this.requestUpdate());

  @state() private dialog?: TemplateResult;
  @state() private notice?: (t: Translator) => string;
  @state() private trial?: TetrisLesson;

  private latest?: { readonly draft: Draft; readonly lesson: Lesson };
  private shownIndex?: number;

  constructor() {
    super();
    new FileDrop(this, ([file]) => {
      if (file && !this.trial) void openFile(this, file);
    });
    whileConnected(this, (signal) => {
      watchKeptWork(() => this.workbook.catchUp(), signal);
      window.addEventListener('keydown', (event) => this.takeShortcut(event), { signal });
      signal.addEventListener('abort', () => this.verdicts.want([]));
      this.requestUpdate();
    });
  }

  get t(): Translator {
    return this.context.t;
  }

  /** The same object for as long as the draft is. */
  private get lesson(): Lesson {
    const { draft } = this.workbook;
    if (this.latest?.draft !== draft) this.latest = { draft, lesson: lessonOf(draft) };
    return this.latest.lesson;
  }

  ask(dialog: TemplateResult): void {
    this.dialog = dialog;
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

  protected override render(): TemplateResult {
    const { t, trial, workbook } = this;
    const { task } = workbook;
    const unkept = t.msg(
      'This browser does not keep your work. Save the lesson file under “Hand out” before you close this page.',
      { id: 'studio.unkept', desc: 'Storage is denied or full; Hand out is the tab studio.tab.handout' },
    );
    return html`<div class="stack" data-theme=${this.context.theme} ?hidden=${!!trial}>
        ${lessonBar(this)}
        <p class="notice problem" role="alert">${changing(workbook.isKept ? '' : unkept)}</p>
        <p class="notice" role="status">${changing(this.notice?.(t) ?? '')}</p>
        ${task ? html`<div class="desk">${taskList(this)} ${taskSheet(this, task)}</div>` : firstSteps(this)}
        ${this.dialog ?? nothing}
      </div>
      ${trial ? trialView(t, trial, () => void this.endTrial()) : nothing}`;
  }

  protected override update(changes: PropertyValues): void {
    const focused = this.shadowRoot!.activeElement;
    // It stays on, so that the field does not shrink under a stroke that erases the highest block.
    this.showsAllRows ||= needsAllRows(this.workbook.task);
    super.update(changes);
    if (focused && !focused.isConnected && focusIsFree(this)) this.renderRoot.querySelector('h2')!.focus();
  }

  protected override updated(): void {
    const { workbook, verdicts, lesson } = this;
    const { draft, task, selected } = workbook;
    if (this.isConnected) verdicts.want(task ? [task, ...draft.tasks] : []);
    if (task && selected !== this.shownIndex) revealEntry(this.renderRoot, selected);
    this.shownIndex = selected;
    const detail: Written = { lesson, concerns: concernsAbout(draft, verdicts) };
    this.dispatchEvent(new CustomEvent('written', { detail }));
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
