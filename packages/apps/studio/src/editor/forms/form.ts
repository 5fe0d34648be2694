// What the forms of all kinds of task share.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { RulesName } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import '@tetris-elements/lab/editor';
import { problemText } from '@tetris-elements/lab/run';
import type { Presentation } from '@tetris-elements/ui/page';
import { textField } from '../../fields.js';
import type { EditedAnswerTask } from '../../lessons/edited-answer-task.js';
import { validate, type EditedTask } from '../../lessons/edited-task.js';
import type { LessonEditor } from '../../lessons/lesson-editor.js';
import type { TaskStatus } from '../../lessons/task-status.js';
import { taskName } from '../status-view.js';
import { typedFields, type FieldName } from '../typed-fields.js';

export interface FormState<Task = EditedAnswerTask> {
  readonly context: Presentation;
  readonly editor: LessonEditor;
  readonly task: Task;
  readonly status: TaskStatus;
  /** Runs the solution now. */
  readonly run: () => void;
}

/** How the studio adds and edits the tasks of one kind. */
export interface AnswerForm {
  readonly iconPath: string;
  /** The kind's name, and the name and the explanation of the button that adds such a task. */
  texts(t: Translator): { readonly kind: string; readonly add: string; readonly explanation: string };
  create(rules: RulesName): EditedAnswerTask;
  /** The fields that only this kind has. */
  render(state: FormState): TemplateResult;
}

/** A field that is typed, as `typedFields` describes it. Without `change` it is a field of the task itself. */
export function typedField(
  { context: { t }, editor, task }: FormState<EditedTask>,
  name: FieldName,
  value: string,
  change = (text: string): void => editor.edit({ [name]: text }, name),
  placeholder = name === 'label' ? taskName(editor.taskNumber, t) : undefined,
): TemplateResult {
  const { problem } = validate(task);
  const isInvalid =
    problem?.code === 'field' ? problem.field === name : problem?.code === 'call' && problem.list === name;
  return textField({ ...typedFields(t)[name], name, value, placeholder, isInvalid, change });
}

export function headFields(state: FormState<EditedTask>): TemplateResult {
  const { label, chapter, text } = state.task;
  return html`<div class="row">
      ${typedField(state, 'label', label)} ${typedField(state, 'chapter', chapter)}
    </div>
    ${typedField(state, 'text', text)}`;
}

/** The teacher's solution or the starter, in the lab's editor. */
export function codeField(
  { context, editor, task, status, run }: FormState,
  name: 'solution' | 'starter',
  note: unknown,
): TemplateResult {
  const { msg } = context.t;
  const error = name === 'solution' && 'error' in status ? status.error : undefined;
  const label =
    name === 'solution'
      ? msg('Your solution', { id: 'studio.form.solution', desc: 'Heading of the teacher’s code' })
      : msg('Starter', { id: 'studio.form.starter', desc: 'Heading of the code with which pupils begin' });
  return html`<div class="stack code-field">
    <h3>${label}</h3>
    ${note}
    <tetris-lab-editor
      id=${name}
      .context=${context}
      .label=${label}
      .kind=${task.kind === 'bot' ? 'bot' : 'code'}
      .code=${live(task[name])}
      .problem=${error && { line: error.line, text: problemText(error, context.t) }}
      @code-change=${({ detail }: CustomEvent<string>) => editor.edit({ [name]: detail }, name)}
      @code-run=${run}
    ></tetris-lab-editor>
  </div>`;
}

/** Changes some of the kind's own fields. An empty text leaves its field out. */
export function editFields(editor: LessonEditor, changes: Record<string, string>, gesture?: unknown): void {
  const all = Object.entries({ ...(editor.task as EditedAnswerTask).fields, ...changes });
  editor.edit({ fields: Object.fromEntries(all.filter(([, text]) => text)) }, gesture);
}
