import { css } from 'lit';
import { themeStyles, TOKENS } from './themes.js';

/** The styles of every element: the tokens, a reset of inherited text styles, buttons and panels. */
export const baseStyles = css`
  ${themeStyles(TOKENS)}

  :host {
    display: block;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }

  .base {
    --_target: max(44px, min(2.75em, 56px));
    --_gap: min(0.6em, 12px);
    color: var(--_text);
    /* Dividing by the outer scale keeps an element inside another from being scaled twice. */
    font: 400 var(--_font-size, calc(max(1em / var(--_outer-scale, 1), 14px) * var(--_scale))) / 1.35
      var(--_font);
    font-size-adjust: var(--_font-adjust);
    letter-spacing: normal;
    word-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    /* Blocks are backgrounds, which a printer leaves out by default. */
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    -webkit-tap-highlight-color: transparent;
  }

  .base > * {
    --_outer-scale: var(--_scale);
    /* A layout may set this for the elements directly inside it. */
    --_font-size: initial;
  }

  /* Without "only", a browser that darkens pages by force turns the yellow piece brown. */
  [data-theme='dark'],
  [data-theme='contrast'] {
    color-scheme: only dark;
  }

  [data-theme='bib'],
  [data-theme='retro'] {
    color-scheme: only light;
  }

  :focus-visible:not([role='application']) {
    outline: 3px solid var(--_focus);
    outline-offset: 2px;
  }

  h2,
  h3,
  p,
  dl,
  dd {
    margin: 0;
  }

  button {
    display: inline-flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    min-width: var(--_target);
    min-height: var(--_target);
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding: 0.3em min(1em, 16px);
    background: var(--_button);
    color: var(--_on-button);
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }

  button.primary {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  button.quiet {
    border-color: transparent;
    padding: 0;
    background: none;
    color: var(--_highlight);
  }

  button:is(:disabled, [aria-disabled='true']) {
    opacity: 0.45;
    cursor: default;
  }

  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 9em #8882;
    }
  }

  .icon {
    flex: none;
    width: min(1.4em, 32px);
    height: min(1.4em, 32px);
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }

  .panel {
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding: var(--_panel-padding, min(0.6em, 10px) min(0.75em, 12px));
    background: var(--_panel);
  }

  .caption {
    color: var(--_muted);
    font-size: 0.82em;
    font-weight: 400;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after,
    ::backdrop {
      animation: none !important;
      transition: none !important;
    }
  }
`;
