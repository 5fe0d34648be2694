import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { TASK_LIMIT, type TaskRound } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { taskSolutionDialog } from '@tetris-elements/lesson/authoring';
import {
  define,
  focusedElement,
  nothingHasFocus,
  isElement,
  selfAndAncestors,
  whileConnected,
} from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { fieldStyles } from '../fields.styles.js';
import { onFileDrop } from '../file-drop.js';
import { notStoredText } from '../lessons/messages.js';
import { openFiles } from '../lessons/open-files.js';
import { addButtons, courseButtons } from './add-buttons.js';
import { EditorElement } from './editor-element.js';
import { editorStyles } from './editor.styles.js';
import './fumen-dialog.js';
import './generator-dialog.js';
import { lessonBar } from './lesson-bar.js';
import './lessons-dialog.js';
import './preview.js';
import { sharedStyles } from './shared.styles.js';
import './task-list.js';
import './task-panel.js';
import type { TaskPanel } from './task-panel.js';

/** With a task as its value, the dialog shows that task's solution. */
type Dialog = 'lessons' | 'generator' | 'fumen' | TaskRound;

/**
 * The Write tab.
 *
 * @internal
 */
export class StudioEditor extends EditorElement {
  static override styles = [fieldStyles, sharedStyles, editorStyles];

  @state() private dialog?: Dialog;
  @state() private showsPreview = false;

  @query('tetris-studio-task') private readonly taskPanel!: TaskPanel | null;

  constructor() {
    super();
    onFileDrop(this, (files) => {
      if (this.showsPreview) return;
      // A dialog may be about the open lesson, and would cover the notice.
      this.dialog = undefined;
      void openFiles(this.workspace, files);
    });
    whileConnected(this, (signal) =>
      window.addEventListener('keydown', (event) => this.handleKey(event), { signal }),
    );
  }

  protected override willUpdate(): void {
    const focused = focusedElement(this);
    if (focused && selfAndAncestors(focused).includes(this)) void this.replaceLostFocus(focused);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { workspace, context, t } = this;
    const { isLoaded, problem } = workspace.store;
    // What is typed before the lessons are loaded would go into a blank lesson that a stored one then replaces.
    if (!isLoaded) return nothing;
    const preview = html`<tetris-studio-preview
      .context=${context}
      .workspace=${workspace}
      @close=${this.closePreview}
    ></tetris-studio-preview>`;
    return html`<div class="stack" ?hidden=${this.showsPreview}>
        ${lessonBar(workspace, t, () => (this.dialog = 'lessons'))}
        <p class="notice problem" role="alert">${dynamicText(problem ? notStoredText(problem, t) : '')}</p>
        <p class="notice" role="status">${dynamicText(workspace.notice?.(t) ?? '')}</p>
        ${this.editor.task ? this.renderTasks() : this.renderFirstSteps()} ${this.renderDialog()}
      </div>
      ${this.showsPreview ? preview : nothing}`;
  }

  private renderTasks(): TemplateResult {
    const { workspace, context } = this;
    const full = this.t.msg(str`A lesson holds up to ${TASK_LIMIT} tasks.`, {
      id: 'studio.full',
      desc: 'In place of the buttons that add a task',
    });
    return html`<div class="tasks">
      <tetris-studio-task-list .context=${context} .workspace=${workspace}>
        <div class="adding">
          ${this.editor.isFull ? html`<p class="caption">${full}</p>` : this.renderAddButtons()}
        </div>
      </tetris-studio-task-list>
      <tetris-studio-task
        .context=${context}
        .workspace=${workspace}
        @show-fumen=${() => (this.dialog = 'fumen')}
        @show-solution=${({ detail }: CustomEvent<TaskRound>) => (this.dialog = detail)}
        @show-preview=${() => (this.showsPreview = true)}
      ></tetris-studio-task>
    </div>`;
  }

  private renderFirstSteps(): TemplateResult {
    const { msg } = this.t;
    const text = msg('Your work is kept in this browser as you go. Nothing is sent anywhere.', {
      id: 'studio.empty.text',
      desc: 'Below the heading of an empty lesson',
    });
    return html`<section class="box first-steps">
      <h2 tabindex="-1">
        ${msg('Begin with a task', { id: 'studio.empty', desc: 'Heading of an empty lesson' })}
      </h2>
      <p class="muted">${text}</p>
      <div class="choices">${this.renderAddButtons()}</div>
      <h3>
        ${msg('Or copy a course, and keep the tasks that you need', { id: 'studio.empty.courses', desc: 'Heading in an empty lesson' })}
      </h3>
      <div class="choices courses">${courseButtons(this.editor, this.t)}</div>
    </section>`;
  }

  private renderAddButtons(): TemplateResult[] {
    return addButtons(this.editor, this.t, () => (this.dialog = 'generator'));
  }

  private renderDialog(): TemplateResult | typeof nothing {
    const { workspace, context } = this;
    const close = (): void => (this.dialog = undefined);
    switch (this.dialog) {
      case 'lessons':
        return html`<tetris-studio-lessons
          .context=${context}
          .workspace=${workspace}
          @close=${close}
        ></tetris-studio-lessons>`;
      case 'generator':
        return html`<tetris-studio-generator
          .context=${context}
          .workspace=${workspace}
          @close=${close}
        ></tetris-studio-generator>`;
      case 'fumen':
        return html`<tetris-studio-fumen
          .context=${context}
          .workspace=${workspace}
          @close=${close}
        ></tetris-studio-fumen>`;
      default:
        return this.dialog ? taskSolutionDialog(context, this.dialog, close) : nothing;
    }
  }

  /** If a change removes the control that has the focus, the heading gets it. */
  private async replaceLostFocus(focused: Element): Promise<void> {
    await this.updateComplete;
    await this.taskPanel?.updateComplete;
    if (!focused.isConnected && nothingHasFocus(this))
      (this.taskPanel?.heading ?? this.renderRoot.querySelector('h2'))?.focus();
  }

  private async closePreview(): Promise<void> {
    this.showsPreview = false;
    await this.updateComplete;
    this.taskPanel?.previewButton.focus();
  }

  /** Ctrl+Z and Ctrl+Y undo and redo. In a text field they are left to the browser. */
  private handleKey(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : '';
    if (key !== 'z' && key !== 'y') return;
    const [origin] = event.composedPath();
    const isBusy = this.showsPreview || this.dialog || !this.offsetWidth;
    const isTyping = isElement(origin) && origin.matches('input, textarea, [contenteditable]');
    if (isBusy || isTyping || event.defaultPrevented) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.editor.redo();
    else this.editor.undo();
  }
}

define('tetris-studio-editor', StudioEditor);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-editor': StudioEditor;
  }
}
