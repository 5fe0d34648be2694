import { html, nothing, type TemplateResult } from 'lit';

// `tetris-elements/basic` needs only these two, and a bundler cannot leave out a part of `ICONS`.
export const PAUSE_ICON = 'M9 5v14M15 5v14';
export const PLAY_ICON = 'M7 4v16l13-8z';

export const ICONS = {
  again: 'M4 4v5h5M4.5 9a8 8 0 1 1-.2 5',
  back: 'M19 12H5M11 6l-6 6 6 6',
  close: 'M6 6l12 12M18 6L6 18',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  export: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  home: 'M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10',
  next: 'M9 5l7 7-7 7',
  pause: PAUSE_ICON,
  play: PLAY_ICON,
  previous: 'M15 5l-7 7 7 7',
};

/** An outline on a 24 × 24 grid. An icon that one element alone uses is defined in that element's file. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

interface ButtonState {
  /** It is given for a button that shows and hides something. */
  readonly expanded?: boolean;
  /** It only sets `aria-disabled`, because a button with `disabled` would lose the focus. */
  readonly disabled?: boolean;
}

/** A toolbar button that shows an icon alone. */
export function iconButton(
  part: string,
  label: string,
  path: string,
  onClick: () => void,
  { expanded, disabled }: ButtonState = {},
): TemplateResult {
  return html`<button
    class="quiet"
    part="button ${part}"
    aria-label=${label}
    title=${label}
    aria-expanded=${expanded ?? nothing}
    aria-disabled=${disabled ?? nothing}
    @click=${disabled ? nothing : onClick}
  >
    ${icon(path)}
  </button>`;
}
