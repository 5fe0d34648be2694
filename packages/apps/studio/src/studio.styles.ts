import { css } from 'lit';

export const studioStyles = css`
  .base {
    min-height: 100dvh;
    background: var(--_panel);
    container-type: inline-size;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2em;
    align-items: center;
    border-bottom: 1px solid var(--_line);
    padding-inline: min(1.25em, 3cqi);
    background: var(--_surface);
  }

  h1 {
    display: flex;
    gap: 1.5em;
    align-items: center;
    margin: 0;
    font-size: min(1.3em, 4.6cqi);
    font-weight: 800;
    letter-spacing: -0.02em;
  }

  h1::before {
    width: 0.42em;
    height: 0.42em;
    margin-top: 0.46em;
    border-radius: 20%;
    background: #e6007e;
    box-shadow:
      0.46em 0 #f49600,
      0.46em -0.46em #afca0b,
      0.92em -0.46em #00acb0,
      0.92em 0 #009fe3;
    content: '';
  }

  [role='tablist'] {
    display: flex;
    counter-reset: step;
  }

  [role='tab'] {
    min-height: 3.4em;
    border: 0;
    border-block: 3px solid var(--_surface);
    border-radius: 0;
    background: none;
    color: var(--_muted);
  }

  [role='tab']:focus-visible:not([role='application']) {
    outline-offset: -3px;
  }

  [role='tab']::before {
    width: 1.6em;
    border-radius: 25%;
    background: var(--_button);
    color: var(--_on-button);
    font-size: 0.85em;
    line-height: 1.6;
    content: counter(step);
    counter-increment: step;
  }

  #arena-tab::before {
    content: '★';
  }

  #projector-tab::before {
    content: '►';
  }

  [aria-selected='true'] {
    border-bottom-color: var(--_accent);
    color: var(--_text);
  }

  [aria-selected='true']::before {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .languages {
    display: flex;
    margin-inline-start: auto;
  }

  .languages button {
    border: 0;
    padding-inline: 0.5em;
    background: none;
    color: var(--_muted);
    font-size: 0.9em;
    font-weight: 400;
  }

  .languages [aria-pressed='true'] {
    color: var(--_text);
    font-weight: 700;
    text-decoration: underline 2px var(--_accent);
    text-underline-offset: 0.35em;
  }

  main {
    max-width: 90em;
    margin: auto;
    padding: min(1em, 3cqi) min(1.25em, 3cqi);
  }

  footer {
    padding-bottom: 1em;
    color: var(--_muted);
    font-size: 0.8em;
    text-align: center;
  }

  .warning {
    margin-bottom: 1em;
    border: 1px solid var(--_danger);
    border-radius: var(--_radius);
    padding: 0.7em 1em;
    background: var(--_surface);
    color: var(--_danger);
    font-weight: 600;
  }

  @container (width < 66em) {
    header {
      column-gap: 0;
    }

    [role='tablist'] {
      flex-wrap: wrap;
      order: 1;
      width: 100%;
    }

    [role='tab'] {
      flex: 1 0 auto;
      min-height: var(--_target);
      padding-inline: 0.2em;
    }
  }

  /* The names need the width. */
  @container (width < 42em) {
    [role='tab'] {
      font-size: min(1em, 3.6cqi);
      font-weight: 500;
    }

    [role='tab']::before {
      display: none;
    }
  }
`;
