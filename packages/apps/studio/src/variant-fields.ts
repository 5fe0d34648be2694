// The fields that change a rule set. The task's form and the contest's form both have them.
import { html, type TemplateResult } from 'lit';
import {
  BAG_LIMIT,
  FALL_TIMES_LIMITS,
  gravityAt,
  LINE_POINTS_LIMITS,
  ROUND_FIELDS,
  RULE_SETS,
  VARIANT_FIELDS,
  variantOf,
  type RulesName,
  type Variant,
} from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { variantName, variantText } from '@tetris-elements/tetris-ui/names';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { textField } from './fields.js';

type Name = keyof Variant;

/** A variant as it was typed. An empty text keeps what the rule set has. */
export type TypedVariant = Readonly<Record<Name, string>>;

/** The longest valid text fits, with a comma and a space after each letter or number. */
const FIELD = { kind: 'code', limit: BAG_LIMIT * 3 } as const;

export function typedVariantOf({ bag = '', linePoints = [], fallTimes = [] }: Variant): TypedVariant {
  return { bag, linePoints: linePoints.join(' '), fallTimes: fallTimes.join(' ') };
}

/** The fields that are filled in and valid. */
export function readVariant(typed: TypedVariant): Variant {
  const entries = VARIANT_FIELDS.map((name) => [name, ROUND_FIELDS[name].read(typed[name])] as const);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

export function invalidFields(typed: TypedVariant): Name[] {
  const variant = readVariant(typed);
  return VARIANT_FIELDS.filter((name) => typed[name].trim() && !variant[name]);
}

export function variantDescriptions({ msg }: Translator) {
  return {
    bag: {
      ...FIELD,
      label: msg('Pieces in the bag', {
        id: 'studio.form.bag',
        desc: 'The letters from which random pieces are drawn',
      }),
      problem: msg(str`The bag holds the letters I, O, T, S, Z, J and L, up to ${BAG_LIMIT} of them.`, {
        id: 'studio.flaw.bag',
        desc: 'Why a task is not valid',
      }),
    },
    linePoints: {
      ...FIELD,
      label: msg('Points for 1 to 4 rows', { id: 'studio.form.points', desc: 'A field for four numbers' }),
      problem: msg(
        str`The points are four whole numbers from 0 to ${String(LINE_POINTS_LIMITS.max)}, such as 10 30 60 100.`,
        { id: 'studio.flaw.points', desc: 'Why a task is not valid' },
      ),
    },
    fallTimes: {
      ...FIELD,
      label: msg('Milliseconds per row, by level', {
        id: 'studio.form.fall',
        desc: 'A field for numbers: how long a piece takes to fall one row at level 1, 2 and so on',
      }),
      problem: msg(
        str`The fall times are up to ${FALL_TIMES_LIMITS.longest} whole numbers from 1 to ${String(FALL_TIMES_LIMITS.max)}, such as 1000 800 650.`,
        { id: 'studio.flaw.fall', desc: 'Why a task is not valid' },
      ),
    },
  };
}

/** The fields are folded away, and the line that unfolds them says what they change. */
export function variantFields(
  t: Translator,
  typed: TypedVariant & { readonly rules: RulesName },
  change: (name: Name, text: string) => void,
  isLocked = false,
): TemplateResult {
  const { rules } = typed;
  const { bag, linePoints, linesPerLevel } = RULE_SETS[rules];
  const fallTimes = [1, 2, 3].map((level) => Math.round(gravityAt(level)));
  const usual = typedVariantOf({ bag, linePoints, fallTimes });
  const variant = variantOf({ rules, ...readVariant(typed) });
  const invalid = invalidFields(typed);
  const descriptions = variantDescriptions(t);
  const field = (name: Name): TemplateResult =>
    textField({
      ...descriptions[name],
      name,
      value: typed[name],
      placeholder: name === 'fallTimes' ? `${usual[name]} …` : usual[name],
      isInvalid: invalid.includes(name),
      change: (text) => change(name, text),
    });
  const empty = t.msg('If a field is empty, the rule set’s value applies.', {
    id: 'studio.form.variant.empty',
    desc: 'Below the fields for pieces, points and fall times',
  });
  const steady = t.msg(
    'Under this rule set the level never rises, so only the time of the start level counts.',
    {
      id: 'studio.form.variant.steady',
      desc: 'Below the fields for pieces, points and fall times',
    },
  );
  return html`<details class="variant">
    <summary>
      ${variantName(t)} <span class="muted">${dynamicText(variant ? variantText(variant, t) : '')}</span>
    </summary>
    <fieldset class="row" ?disabled=${isLocked}>${VARIANT_FIELDS.map(field)}</fieldset>
    <p class="muted">${dynamicText(linesPerLevel === Infinity ? `${empty} ${steady}` : empty)}</p>
  </details>`;
}
