import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  HEIGHT,
  MODE_NAMES,
  MODES,
  ROUND_FIELDS,
  rulesFor,
  WIDTH,
  type ModeName,
} from '@tetris-elements/engine';
import { rulesField, textField } from '../../fields.js';
import { newAnswerTask, newFurtherRounds } from '../../lessons/edited-answer-task.js';
import { validate } from '../../lessons/edited-task.js';
import { variantFields } from '../../variant-fields.js';
import '../drawing-board.js';
import type { Drawing } from '../drawing-board.js';
import { typedFields, type FieldName } from '../typed-fields.js';
import { codeField, editFields, typedField, type AnswerForm, type FormState } from './form.js';
import { featField, modeField } from './round-fields.js';

export const botForm: AnswerForm = {
  iconPath: 'M5 8h14v11H5zM12 8V4M9 12v1.5M15 12v1.5M10 16.5h4M2 12v3M22 12v3',
  texts: ({ msg }) => ({
    kind: msg('Bot', { id: 'studio.kind.bot', desc: 'A kind of task: pupils program a bot' }),
    add: msg('Add a bot task', { id: 'studio.add.bot', desc: 'Button that adds a task' }),
    explanation: msg('Pupils program a bot that must reach your goal.', {
      id: 'studio.add.bot.use',
      desc: 'Explains a button',
    }),
  }),
  create: (rules) => newAnswerTask('bot', { rules, goalLines: '10', pieceLimit: '60' }, newFurtherRounds()),
  render(state) {
    const { msg } = state.context.t;
    const solution = msg('Optional. The studio tells you whether it wins. Pupils never get it.', {
      id: 'studio.bot.solution',
      desc: 'Below the heading “Your solution”',
    });
    const starter = msg(
      'The code with which pupils begin. If it is empty, they get a bot that always takes the first place.',
      {
        id: 'studio.bot.starter',
        desc: 'Below the heading “Starter”',
      },
    );
    return html`${roundFields(state)} ${furtherRounds(state)}
    ${codeField(state, 'solution', html`<p class="caption">${solution}</p>`)}
    ${codeField(state, 'starter', html`<p class="caption">${starter}</p>`)}`;
  },
};

/** A field that the task leaves out shows its default, and stays left out until it is changed. */
function roundFields(state: FormState): TemplateResult {
  const { editor, task, context } = state;
  const { t } = context;
  const { fields } = task;
  const edit = (name: string, text: string): void => editFields(editor, { [name]: text }, name);
  const field = (name: FieldName, placeholder?: string): TemplateResult =>
    typedField(state, name, fields[name] ?? '', (text) => edit(name, text), placeholder);
  const feat = ROUND_FIELDS.goalFeat.read(fields.goalFeat ?? '') ?? '';
  const rules =
    ROUND_FIELDS.rules.read(fields.rules ?? '') ?? rulesFor(feat || null) ?? ROUND_FIELDS.rules.default;
  const mode = ROUND_FIELDS.mode.read(fields.mode ?? '') ?? ROUND_FIELDS.mode.default;
  // A match has a goal of its own, and only a match has an opponent.
  const chooseMode = (chosen: ModeName): void =>
    editFields(editor, {
      mode: chosen,
      ...(MODES[chosen].match ? { goalLines: '', pieceLimit: '' } : { opponent: '' }),
    });
  const { bag = '', linePoints = '', fallTimes = '', startBoard = '' } = fields;
  const rows = (startBoard.toUpperCase().match(/[^\s/,]+/g) ?? []).filter(({ length }) => length === WIDTH);
  return html`<div class="row">
      ${rulesField(t, rules, (chosen) => editFields(editor, { rules: chosen }))}
      ${modeField(t, MODE_NAMES, mode, chooseMode)}
      ${MODES[mode].match || fields.opponent ? field('opponent', '1') : nothing}
    </div>
    <div class="row">
      ${field('goalLines')} ${field('pieceLimit')} ${field('rounds', '1')} ${field('seed')}
    </div>
    <details>
      <summary>
        ${t.msg('Start position and more', { id: 'studio.bot.more', desc: 'Unfolds further fields of a round' })}
      </summary>
      <div class="columns">
        <tetris-studio-board
          .context=${context}
          .rows=${rows.slice(-HEIGHT)}
          .rules=${rules}
          @draw=${({ detail }: CustomEvent<Drawing>) => editFields(editor, { startBoard: detail.rows.join(' ') }, detail.gesture)}
        ></tetris-studio-board>
        <div class="stack">
          ${field('queue')} ${field('startLevel', '1')}
          ${featField(t, feat, (goalFeat) => editFields(editor, { goalFeat, rules: rulesFor(goalFeat || null) ?? rules }))}
        </div>
      </div>
    </details>
    ${variantFields(t, { rules, bag, linePoints, fallTimes }, edit)}`;
}

function furtherRounds({ editor, task, context: { t } }: FormState): TemplateResult {
  const { further } = task;
  const isOn = Object.keys(further).length > 0;
  const rounds = textField({
    ...typedFields(t).rounds,
    name: 'furtherRounds',
    label: t.msg('Further rounds', { id: 'studio.bot.further.count', desc: 'A field for a number' }),
    value: further.rounds ?? '',
    placeholder: '1',
    isInvalid: validate(task).problem?.code === 'further-field',
    change: (text) => editor.edit({ further: { ...further, rounds: text.trim() } }, 'furtherRounds'),
  });
  const label = t.msg('In Results, also play further rounds on a secret seed.', {
    id: 'studio.bot.further',
    desc: 'A checkbox; Results is the tab studio.tab.results',
  });
  return html`<div class="row explained">
    <label class="check">
      <input
        type="checkbox"
        name="further"
        .checked=${live(isOn)}
        @change=${() => editor.edit({ further: isOn ? {} : newFurtherRounds() })}
      />
      ${label}
    </label>
    ${isOn ? rounds : nothing}
  </div>`;
}
