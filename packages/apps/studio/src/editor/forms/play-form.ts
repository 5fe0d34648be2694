import { html, nothing, type TemplateResult } from 'lit';
import { VARIANT_FIELDS, variantOf } from '@tetris-elements/engine';
import { isGraded, TASK_DEFAULTS, TASK_MODES } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { summaryTexts } from '@tetris-elements/tetris-ui/names';
import { rulesField } from '../../fields.js';
import {
  canHaveMinimum,
  TYPED_FIELDS,
  type EditedPlayTask,
  type TypedField,
} from '../../lessons/edited-play-task.js';
import { readVariant, variantFields } from '../../variant-fields.js';
import { pieceButtons } from '../pieces.js';
import { headFields, typedField, type FormState } from './form.js';
import { featField, modeField } from './round-fields.js';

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

export function playForm(state: FormState<EditedPlayTask>): TemplateResult {
  const { editor, task } = state;
  const { t } = state.context;
  const field = (name: TypedField): TemplateResult => typedField(state, name, task[name]);
  const rules = rulesField(t, task.rules, (chosen) => editor.edit({ rules: chosen }));
  const others = [
    modeField(t, TASK_MODES, task.mode, (mode) => editor.edit({ mode })),
    ...TYPED_FIELDS.filter((name) => !PLACED.includes(name)).map(field),
  ];
  const minimum = html`<div class="row explained">
    ${field('minScore')}
    <p class="muted">${minimumText(task, t)}</p>
  </div>`;
  const pieces = html`<div class="row">${field('queue')} ${field('pieceLimit')}</div>
    ${pieceButtons(editor, task, t)}`;
  const puzzle = html`<div class="row">
      ${rules} ${field('goalLines')} ${featField(t, task.goalFeat, (goalFeat) => editor.edit({ goalFeat }))}
    </div>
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
    ${headFields(state)} ${hasPosition(task) ? pieces : nothing}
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
