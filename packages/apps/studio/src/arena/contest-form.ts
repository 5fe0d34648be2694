import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  columnNames,
  CONTEST_LIMITS,
  DEFAULT_CONTEST,
  disciplineNames,
  DISCIPLINES,
  contestText,
  formatFor,
  formatNames,
  FORMATS,
  readCount,
  type Contest,
  type Format,
} from '@tetris-elements/arena';
import { variantOf, type Variant } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { roundNames, variantText } from '@tetris-elements/tetris-ui/names';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { choiceField, rulesField, textField } from '../fields.js';
import {
  invalidFields,
  readVariant,
  typedVariantOf,
  variantDescriptions,
  variantFields,
  type TypedVariant,
} from '../variant-fields.js';

type Count = keyof typeof CONTEST_LIMITS;
const COUNTS = Object.keys(CONTEST_LIMITS) as Count[];

/** A contest with its numbers and its variant as they were typed. */
type TypedContest = Omit<Contest, Count | keyof Variant | 'format'> &
  Readonly<Record<Count, string>> &
  TypedVariant;

/** The format is decided when a contest starts. Continuing or opening a contest changes neither of these two choices. */
export type FormValues = TypedContest & {
  readonly wantedFormat: Format | 'auto';
  readonly hidesResult: boolean;
};

export const DEFAULT_VALUES: FormValues = {
  ...formValuesOf(DEFAULT_CONTEST),
  wantedFormat: 'auto',
  hidesResult: false,
};

export function formValuesOf(contest: Contest): TypedContest {
  return { ...contest, ...typedVariantOf(contest), ...eachCount((name) => String(contest[name])) };
}

export function isValidForm(values: FormValues): boolean {
  return COUNTS.every((name) => isValid(values, name)) && !invalidFields(values).length;
}

/** What a table was played with, as the form may have been changed since. */
export function settingsText(contest: Contest, t: Translator): string {
  const labels = countLabels(t);
  const counts = COUNTS.filter((name) => name !== 'rounds' && contest[name] > 0).filter(
    (name) => name !== 'pieces' || contest.discipline !== 'sprint',
  );
  const variant = variantOf(contest);
  return [
    roundNames(t)[contest.rules],
    ...(variant ? [variantText(variant, t)] : []),
    `${seedLabel(t)}: ${contest.seed}`,
    ...counts.map((name) => `${labels[name]}: ${t.number(contest[name])}`),
  ].join(' · ');
}

function seedLabel({ msg }: Translator): string {
  return msg('Seed', { id: 'arena.seed', desc: 'Any text; the same one deals the same pieces' });
}

function eachCount<Value>(valueOf: (name: Count) => Value): Record<Count, Value> {
  return Object.fromEntries(COUNTS.map((name) => [name, valueOf(name)])) as Record<Count, Value>;
}

function isValid(values: FormValues, name: Count): boolean {
  return readCount(values[name].trim(), CONTEST_LIMITS[name]) !== undefined;
}

/** A field that makes no sense has its default. `formProblem` names it. */
export function contestOf(values: FormValues): Contest {
  const { discipline, rules, seed } = values;
  return {
    discipline,
    rules,
    seed,
    ...readVariant(values),
    ...eachCount((name) => (isValid(values, name) ? +values[name] : DEFAULT_CONTEST[name])),
  };
}

export function formProblem(values: FormValues, t: Translator): string | undefined {
  const [field] = invalidFields(values);
  if (field) return variantDescriptions(t)[field].problem;
  const name = COUNTS.find((each) => !isValid(values, each));
  if (!name) return undefined;
  const [least, most] = CONTEST_LIMITS[name].map(String);
  return t.msg(str`“${countLabels(t)[name]}” takes a whole number from ${least} to ${most}.`, {
    id: 'arena.bad-count',
    desc: 'Names a field',
  });
}

function countLabels(t: Translator): Record<Count, string> {
  const { msg } = t;
  return {
    rounds: columnNames('sprint', t).rounds,
    pieces: msg('Piece limit', { id: 'arena.piece-limit', desc: 'Where a round is stopped' }),
    timeLimit: msg('Time for a move, ms', { id: 'arena.time-limit', desc: 'Names a field' }),
    think: msg('Head start for protocol bots, ms', {
      id: 'arena.think',
      desc: 'How long such a bot thinks before it is asked',
    }),
  };
}

export function contestForm(
  t: Translator,
  values: FormValues,
  botCount: number,
  change: (changes: Partial<FormValues>) => void,
  button: unknown,
  isLocked: boolean,
): TemplateResult {
  const { msg } = t;
  const count = (name: Count): TemplateResult =>
    textField({
      name,
      label: countLabels(t)[name],
      value: values[name],
      limit: 8,
      kind: 'number',
      isInvalid: !isValid(values, name),
      change: (text) => change({ [name]: text }),
    });
  const disciplines = DISCIPLINES.map((name) => [name, disciplineNames(t)[name]] as const);
  const discipline = choiceField(
    msg('Discipline', { id: 'arena.discipline', desc: 'Sprint, dig and so on' }),
    disciplines,
    values.discipline,
    (chosen) => change({ discipline: chosen }),
  );
  const format = formatFor(values.discipline, botCount, values.wantedFormat);
  const formatChoice = choiceField(
    msg('Format', { id: 'arena.format', desc: 'Of a contest: every pair, or knockout' }),
    (['auto', ...FORMATS] as const).map((name) => [name, formatNames(t)[name]] as const),
    values.wantedFormat,
    (chosen) => change({ wantedFormat: chosen }),
  );
  const changeHiding = ({ target }: Event): void =>
    change({ hidesResult: (target as HTMLInputElement).checked });
  const rules = rulesField(t, values.rules, (chosen) => change({ rules: chosen }));
  const seed = textField({
    name: 'seed',
    label: seedLabel(t),
    value: values.seed,
    limit: 100,
    kind: 'code',
    change: (text) => change({ seed: text }),
  });
  return html`<div class="row">
      <fieldset ?disabled=${isLocked}>
        ${discipline} ${format ? formatChoice : nothing} ${rules} ${count('rounds')} ${seed}
      </fieldset>
      ${button}
    </div>
    <p class="muted">${dynamicText(contestText({ discipline: values.discipline, format }, t))}</p>
    <label class="check">
      <input
        type="checkbox"
        ?disabled=${isLocked}
        .checked=${live(values.hidesResult)}
        @change=${changeHiding}
      />
      ${msg('Keep the result hidden until I reveal it', { id: 'arena.hides-result', desc: 'Check box; for a screen that the class sees' })}
    </label>
    <details>
      <summary>
        ${msg('Limits', { id: 'arena.limits', desc: 'Opens the fields for pieces and time' })}
      </summary>
      <div class="row limits">
        <fieldset ?disabled=${isLocked}>${count('pieces')} ${count('timeLimit')} ${count('think')}</fieldset>
      </div>
    </details>
    ${variantFields(t, values, (name, text) => change({ [name]: text }), isLocked)}`;
}
