import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../widgets/index.js';

const LOCK_ICON = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

/** Changes and stores settings. Null resets a setting to its default. */
export type Configure = (changes: Record<string, unknown>) => void;

export interface Row<Value> {
  /** Unique in its form. It is the control's id and a part name of the row. */
  readonly name: string;
  readonly label: string;
  /** A line that explains the setting. */
  readonly description?: string;
  /** Why the player cannot change the value, if that is so. */
  readonly locked?: string | undefined;
  readonly value: Value;
  readonly change: (value: Value) => void;
}

export interface Choice {
  readonly value: string;
  readonly label: string;
  /** The label's language, if that is not the form's. */
  readonly lang?: string;
}

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly format: (value: number) => string;
  /** Applies the value only when the pointer lets go. A value that moves the slider itself needs this. */
  readonly onRelease?: boolean;
}

export function switchRow(row: Row<boolean>): TemplateResult {
  return labelledRow(
    row,
    html`<input
      id=${row.name}
      type="checkbox"
      role="switch"
      aria-describedby=${noteId(row)}
      ?disabled=${!!row.locked}
      .checked=${live(row.value)}
      @change=${(event: Event) => row.change(inputOf(event).checked)}
    />`,
  );
}

export function choiceRow(row: Row<string>, choices: readonly Choice[]): TemplateResult {
  const option = ({ value, label, lang }: Choice): TemplateResult =>
    html`<option value=${value} lang=${lang ?? nothing} .selected=${live(value === row.value)}>
      ${label}
    </option>`;
  return labelledRow(
    row,
    html`<select
      id=${row.name}
      aria-describedby=${noteId(row)}
      ?disabled=${!!row.locked}
      @change=${(event: Event) => row.change(inputOf(event).value)}
    >
      ${choices.map(option)}
    </select>`,
  );
}

export function sliderRow(row: Row<number>, { min, max, step, format, onRelease }: Range): TemplateResult {
  const slide = (event: Event): void => {
    const input = inputOf(event);
    if (event.type === (onRelease ? 'change' : 'input')) row.change(input.valueAsNumber);
    else input.previousElementSibling!.textContent = format(input.valueAsNumber);
  };
  // The value is not `live`, because a render in the middle of a drag must not put the thumb back.
  return labelledRow(
    row,
    html`<b class="amount" aria-hidden="true" .textContent=${format(row.value)}></b>
      <input
        id=${row.name}
        type="range"
        min=${min}
        max=${max}
        step=${step}
        aria-valuetext=${format(row.value)}
        aria-describedby=${noteId(row)}
        ?disabled=${!!row.locked}
        .value=${String(row.value)}
        @input=${slide}
        @change=${slide}
      />`,
  );
}

/** Radio buttons that look like a row of cards. If no option has the row's value, none is checked. */
export function cardsRow<Value extends string>(
  { name, label, value, change }: Row<Value | undefined>,
  options: readonly { readonly value: Value; readonly label: string; readonly icon: string }[],
): TemplateResult {
  return html`<div class="row cards" part="row ${name}" role="radiogroup" aria-label=${label}>
    ${options.map(
      (option) =>
        html`<label>
          <input
            type="radio"
            name=${name}
            .checked=${live(option.value === value)}
            @change=${() => change(option.value)}
          />
          ${icon(option.icon)}${option.label}
        </label>`,
    )}
  </div>`;
}

/** Rows that are hidden until the player opens them. */
export function collapsedRows(summary: string, rows: unknown): TemplateResult {
  return html`<details>
    <summary>${summary}</summary>
    <div class="rows">${rows}</div>
  </details>`;
}

function labelledRow<Value>(row: Row<Value>, control: TemplateResult): TemplateResult {
  const note = row.locked ?? row.description;
  const lock = row.locked ? icon(LOCK_ICON) : nothing;
  return html`<div class="row" part="row ${row.name}">
    <label for=${row.name}>${row.label}</label>
    ${control} ${note ? html`<p class="caption" id=${noteId(row)}>${lock}${note}</p>` : nothing}
  </div>`;
}

function noteId<Value>({ name, description, locked }: Row<Value>): string | typeof nothing {
  return (locked ?? description) ? `${name}-note` : nothing;
}

function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}
