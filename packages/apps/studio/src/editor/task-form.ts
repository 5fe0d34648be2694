import { html, nothing, type TemplateResult } from 'lit';
import { GOAL_FEATS, VARIANT_FIELDS, variantOf } from '@tetris-elements/engine';
import { isGraded, TASK_DEFAULTS, TASK_MODES } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { featGoalTexts, roundNames, summaryTexts } from '@tetris-elements/tetris-ui/names';
import { choiceField, rulesField, textField } from '../fields.js';
import {
  canHaveMinimum,
  TYPED_FIELDS,
  type EditedPlayTask,
  type TypedField,
} from '../lessons/edited-play-task.js';
import { validate } from '../lessons/edited-task.js';
import type { LessonEditor } from '../lessons/lesson-editor.js';
import { readVariant, variantFields } from '../variant-fields.js';
import { pieceButtons } from './pieces.js';
import { taskName } from './status-view.js';
import { typedFields } from './typed-fields.js';

/** The typed fields that have a place of their own in the form. All others stand beside the mode. */
const PLACED: readonly TypedField[] = [
  'label',
  'text',
  'chapter',
  'queue',
  'pieceLimit',
  'goalLines',
  'minScore',
  ...VARIANT_FIELDS,
];

/** A tournament shows a position only if it came with one, from a lesson file. */
export function hasPosition({ kind, startBoard, queue, pieceLimit }: EditedPlayTask): boolean {
  return kind === 'puzzle' || Boolean(startBoard.length || queue || pieceLimit);
}

/** The fields of the selected task. */
export function taskForm(editor: LessonEditor, task: EditedPlayTask, t: Translator): TemplateResult {
  const { problem } = validate(task);
  const descriptions = typedFields(t);
  const field = (name: TypedField): TemplateResult =>
    textField({
      ...descriptions[name],
      name,
      value: task[name],
      placeholder: name === 'label' ? taskName(editor.taskNumber, t) : undefined,
      isInvalid: problem?.code === 'field' && problem.field === name,
      change: (text) => editor.edit({ [name]: text }, name),
    });
  const rules = rulesField(t, task.rules, (chosen) => editor.edit({ rules: chosen }));
  const others = [
    modeField(editor, task, t),
    ...TYPED_FIELDS.filter((name) => !PLACED.includes(name)).map(field),
  ];
  const minimum = html`<div class="row explained">
    ${field('minScore')}
    <p class="muted">${minimumText(task, t)}</p>
  </div>`;
  const pieces = html`<div class="row">${field('queue')} ${field('pieceLimit')}</div>
    ${pieceButtons(editor, task, t)}`;
  const puzzle = html`<div class="row">${rules} ${field('goalLines')} ${featField(editor, task, t)}</div>
    <details>
      <summary>
        ${t.msg('Speed and chance', { id: 'studio.form.more', desc: 'Unfolds mode, level and seed' })}
      </summary>
      <div class="row">${others}</div>
    </details>`;
  const isVaried = variantOf({ rules: task.rules, ...readVariant(task) }) !== null;
  const tournament = html`<div class="row">${rules} ${others}</div>
    <p class="muted">${summaryTexts(t)[task.mode]} ${isVaried ? nothing : summaryTexts(t)[task.rules]}</p>
    ${canHaveMinimum(task) ? minimum : nothing}`;
  return html`<div class="stack">
    ${field('label')} ${field('chapter')} ${field('text')} ${hasPosition(task) ? pieces : nothing}
    ${task.kind === 'puzzle' ? puzzle : tournament}
    ${variantFields(t, task, (name, text) => editor.edit({ [name]: text }, name))}
  </div>`;
}

function minimumText({ mode, minScore }: EditedPlayTask, { msg }: Translator): string {
  if (minScore.trim())
    return msg('A try with at least this score solves the task, and counts for the grade.', {
      id: 'studio.form.minimum.set',
      desc: 'Beside the field for a minimum score',
    });
  return isGraded({ ...TASK_DEFAULTS, mode })
    ? msg('Without a minimum score, lasting to the end solves the task.', {
        id: 'studio.form.minimum.timed',
        desc: 'Beside the empty field for a minimum score',
      })
    : msg('Without a minimum score this task cannot be failed, so it does not count for the grade.', {
        id: 'studio.form.minimum.none',
        desc: 'Beside the empty field for a minimum score',
      });
}

function modeField(editor: LessonEditor, task: EditedPlayTask, t: Translator): TemplateResult {
  const label = t.msg('Mode', { id: 'chooser.mode', desc: 'Marathon, sprint and so on' });
  const options = TASK_MODES.map((mode) => [mode, roundNames(t)[mode]] as const);
  return choiceField(label, options, task.mode, (mode) => editor.edit({ mode }));
}

function featField(editor: LessonEditor, task: EditedPlayTask, t: Translator): TemplateResult {
  const label = t.msg('Feat', { id: 'studio.form.feat', desc: 'A goal such as a T-spin' });
  const none = t.msg('None', { id: 'studio.form.feat.none', desc: 'The puzzle asks for no feat' });
  const options = [['', none] as const, ...GOAL_FEATS.map((feat) => [feat, featGoalTexts(t)[feat]] as const)];
  return choiceField(label, options, task.goalFeat, (goalFeat) => editor.edit({ goalFeat }));
}
