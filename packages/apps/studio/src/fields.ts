import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { RULES_NAMES, type RulesName } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import { roundNames } from '@tetris-elements/tetris-ui/names';

/** A text area grows with its lines, up to so many. */
const ROW_LIMIT = 12;
/** About so many characters fit into a row of a text area on a laptop. */
const ROW_LENGTH = 100;

export interface TextField {
  readonly name: string;
  readonly label: string;
  readonly value: string;
  readonly change: (text: string) => void;
  readonly limit: number;
  readonly placeholder?: string | undefined;
  readonly isInvalid?: boolean;
  /** A `number` is typed as text all the same, since a number field hides what it cannot read. */
  readonly kind?: 'line' | 'lines' | 'number' | 'code' | 'code-lines';
}

export function textField(field: TextField): TemplateResult {
  const { name, label, value, limit, placeholder, isInvalid = false, kind = 'line' } = field;
  const onInput = ({ target }: Event): void => field.change((target as HTMLInputElement).value);
  const control =
    kind === 'lines' || kind === 'code-lines'
      ? html`<textarea
          name=${name}
          rows=${rowsFor(value, kind === 'lines')}
          spellcheck=${kind === 'lines'}
          autocapitalize=${kind === 'lines' ? nothing : 'off'}
          aria-invalid=${isInvalid}
          maxlength=${limit}
          .value=${live(value)}
          @input=${onInput}
        ></textarea>`
      : html`<input
          name=${name}
          autocomplete="off"
          autocapitalize=${kind === 'code' ? 'off' : nothing}
          inputmode=${kind === 'number' ? 'numeric' : nothing}
          spellcheck=${kind === 'line'}
          maxlength=${limit}
          placeholder=${placeholder ?? nothing}
          aria-invalid=${isInvalid}
          .value=${live(value)}
          @input=${onInput}
        />`;
  return html`<label class="field ${kind}"><span class="caption">${label}</span>${control}</label>`;
}

function rowsFor(text: string, wraps: boolean): number {
  const lines = text
    .split('\n', ROW_LIMIT)
    .map(({ length }) => (wraps ? Math.ceil(length / ROW_LENGTH) : 0) || 1);
  return Math.min(Math.max(3, lines.reduce((sum, rows) => sum + rows) + 1), ROW_LIMIT);
}

export function choiceField<Value extends string>(
  label: string,
  options: readonly (readonly [value: Value, name: string])[],
  current: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<label class="field">
    <span class="caption">${label}</span>
    <select @change=${({ target }: Event) => choose((target as HTMLSelectElement).value as Value)}>
      ${options.map(
        ([value, name]) =>
          html`<option .value=${value} .selected=${live(value === current)}>${name}</option>`,
      )}
    </select>
  </label>`;
}

/** A list to choose from with its label beside it, for a bar. `choose` gets the index of the option. */
export function inlineChoice(
  id: string,
  label: string,
  options: readonly string[],
  current: number,
  choose: (index: number) => void,
): TemplateResult {
  return html`<div class="actions choice">
    <label for=${id}>${label}</label>
    <select id=${id} @change=${({ target }: Event) => choose((target as HTMLSelectElement).selectedIndex)}>
      ${options.map((name, index) => html`<option .selected=${live(index === current)}>${name}</option>`)}
    </select>
  </div>`;
}

export function rulesField(
  t: Translator,
  current: RulesName,
  choose: (rules: RulesName) => void,
): TemplateResult {
  const label = t.msg('Rule set', { id: 'chooser.rules', desc: 'b.i.b. or modern' });
  const options = RULES_NAMES.map((rules) => [rules, roundNames(t)[rules]] as const);
  return choiceField(label, options, current, choose);
}
