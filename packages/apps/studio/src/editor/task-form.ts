import { html, nothing, type TemplateResult } from 'lit';
import { GOAL_FEATS, QUEUE_LIMIT } from '@tetris-elements/engine';
import { isGraded, MIN_SCORE_LIMIT, TASK_DEFAULTS, TASK_MODES, TEXT_LIMITS } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { featGoals, roundNames, summaries } from '@tetris-elements/tetris-ui/names';
import type { Desk } from './desk.js';
import { canHaveMinimum, check, isFlaw, taskNumbers, type DraftTask } from './draft.js';
import { choiceField, rulesField, textField } from '../fields.js';
import { pieceButtons } from './pieces.js';
import { taskName } from './task-name.js';

const DIGITS = 6;

/** The fields that are typed into. */
const TYPED = {
  label: { kind: 'line', limit: TEXT_LIMITS.label },
  text: { kind: 'lines', limit: TEXT_LIMITS.text },
  // With room for a comma and a space after each letter.
  queue: { kind: 'code', limit: QUEUE_LIMIT * 3 },
  goalLines: { kind: 'number', limit: DIGITS },
  pieceLimit: { kind: 'number', limit: DIGITS },
  startLevel: { kind: 'number', limit: DIGITS },
  minScore: { kind: 'number', limit: String(MIN_SCORE_LIMIT).length },
  seed: { kind: 'code', limit: TEXT_LIMITS.label },
} as const;

type Typed = keyof typeof TYPED;

/** A tournament shows a position only if it came with one, from a lesson file. */
export function hasPosition({ kind, startBoard, queue, pieceLimit }: DraftTask): boolean {
  return kind === 'puzzle' || Boolean(startBoard.length || queue || pieceLimit);
}

export function taskForm(desk: Desk, task: DraftTask): TemplateResult {
  const { t, workbook } = desk;
  const field = (name: Typed): TemplateResult => typedField(desk, task, name);
  const rules = rulesField(t, task.rules, (chosen) => workbook.edit({ rules: chosen }));
  const pace = html`${modeField(desk, task)} ${field('startLevel')} ${field('seed')}`;
  const pieces = html`<div class="row">${field('queue')} ${field('pieceLimit')}</div>
    ${pieceButtons(desk, task)}`;
  const puzzle = html`<div class="row">${rules} ${field('goalLines')} ${featField(desk, task)}</div>
    <details>
      <summary>
        ${t.msg('Speed and chance', { id: 'studio.form.more', desc: 'Unfolds mode, level and seed' })}
      </summary>
      <div class="row">${pace}</div>
    </details>`;
  const tournament = html`<div class="row">${rules} ${pace}</div>
    <p class="muted">${summaries(t)[task.mode]} ${summaries(t)[task.rules]}</p>
    ${canHaveMinimum(task) ? minimum(desk, task) : nothing}`;
  return html`<div class="stack">
    ${field('label')} ${field('text')} ${hasPosition(task) ? pieces : nothing}
    ${task.kind === 'puzzle' ? puzzle : tournament}
  </div>`;
}

function minimum(desk: Desk, task: DraftTask): TemplateResult {
  const { msg } = desk.t;
  const without = isGraded({ ...TASK_DEFAULTS, mode: task.mode })
    ? msg('Without a minimum score, lasting to the end solves the task.', {
        id: 'studio.form.minimum.timed',
        desc: 'Beside the empty field for a minimum score',
      })
    : msg('Without a minimum score this task cannot be failed, so it does not count for the grade.', {
        id: 'studio.form.minimum.none',
        desc: 'Beside the empty field for a minimum score',
      });
  const note = task.minScore.trim()
    ? msg('A try with at least this score solves the task, and counts for the grade.', {
        id: 'studio.form.minimum.set',
        desc: 'Beside the field for a minimum score',
      })
    : without;
  return html`<div class="row explained">
    ${typedField(desk, task, 'minScore')}
    <p class="muted">${note}</p>
  </div>`;
}

function typedField({ t, workbook }: Desk, task: DraftTask, name: Typed): TemplateResult {
  const outcome = check(task);
  return textField({
    ...TYPED[name],
    name,
    label: fieldNames(t)[name],
    value: task[name],
    placeholder: name === 'label' ? taskName(taskNumbers(workbook.draft)[workbook.selected]!, t) : undefined,
    isInvalid: isFlaw(outcome) && outcome.flaw === 'field' && outcome.field === name,
    change: (text) => workbook.edit({ [name]: text }, name),
  });
}

function modeField({ t, workbook }: Desk, task: DraftTask): TemplateResult {
  const label = t.msg('Mode', { id: 'chooser.mode', desc: 'Marathon, sprint and so on' });
  const options = TASK_MODES.map((mode) => [mode, roundNames(t)[mode]] as const);
  return choiceField(label, options, task.mode, (mode) => workbook.edit({ mode }));
}

function featField({ t, workbook }: Desk, task: DraftTask): TemplateResult {
  const label = t.msg('Feat', { id: 'studio.form.feat', desc: 'A goal such as a T-spin' });
  const none = t.msg('None', { id: 'studio.form.feat.none', desc: 'The puzzle asks for no feat' });
  const options = [['', none] as const, ...GOAL_FEATS.map((feat) => [feat, featGoals(t)[feat]] as const)];
  return choiceField(label, options, task.goalFeat, (goalFeat) => workbook.edit({ goalFeat }));
}

function fieldNames({ msg }: Translator): Record<Typed, string> {
  return {
    label: msg('Title', { id: 'studio.form.label', desc: 'Of a task' }),
    text: msg('Text for pupils', { id: 'studio.form.text', desc: 'Describes a task' }),
    queue: msg('Pieces, in their order', { id: 'studio.form.queue', desc: 'A field for letters' }),
    goalLines: msg('Rows to clear', { id: 'studio.form.lines', desc: 'A puzzle’s goal' }),
    pieceLimit: msg('Piece limit', { id: 'studio.form.limit', desc: 'How many pieces may be placed' }),
    startLevel: msg('Level', { id: 'studio.form.level', desc: 'How fast pieces fall' }),
    minScore: msg('Minimum score', { id: 'studio.form.minimum', desc: 'The score that solves a task' }),
    seed: msg('Seed', { id: 'studio.form.seed', desc: 'A word that fixes the order of random pieces' }),
  };
}
