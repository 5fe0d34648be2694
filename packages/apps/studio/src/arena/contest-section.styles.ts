import { css } from 'lit';
import { sectionStyles } from './section.styles.js';

export const contestStyles = css`
  ${sectionStyles}

  fieldset {
    display: contents;
  }

  .row.limits .field {
    flex: 0 1 auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.3em min(0.8em, 1cqi);
    text-align: end;
    white-space: nowrap;
  }

  tbody {
    border-bottom: 1px solid var(--_line);
  }

  tr + tr > * {
    padding-top: 0;
  }

  thead :is(th, td) {
    border-bottom: 1px solid var(--_muted);
    color: var(--_muted);
    font-size: min(1em, 3.2cqi);
  }

  th {
    font-weight: 600;
  }

  tr > :nth-child(2) {
    width: 100%;
    text-align: start;
    white-space: normal;
  }

  .reached {
    min-width: 28cqi;
    white-space: normal;
    text-align: start;
  }

  tr > th[scope='colgroup'] {
    width: auto;
    text-align: center;
  }

  thead td[colspan],
  thead th[scope='colgroup'] + td {
    border: 0;
  }

  caption {
    padding-block: 0.4em;
    text-align: start;
  }

  :is(td, caption) .caption {
    display: block;
  }

  @container (width >= 44em) {
    .narrow-only {
      display: none;
    }
  }

  td button {
    padding: 0;
  }

  td.place {
    font-weight: 700;
  }

  /* WebKit does not widen a column for a bar that is added later, so the heading sets the width. */
  .spread-heading {
    min-width: min(22cqi, 20em);
  }

  .spread {
    position: relative;
    height: 0.8em;
    background: linear-gradient(var(--_line) 0 0) 0 50% / 100% 1px no-repeat;
  }

  .spread::before,
  .spread::after {
    position: absolute;
    border-radius: 1em;
    content: '';
    forced-color-adjust: none;
  }

  .spread::before {
    inset: 0.15em calc(100% - var(--_most)) 0.15em var(--_least);
    background: var(--_accent);
  }

  .spread::after {
    inset: 0 auto 0 calc(var(--_mean) - 0.4em);
    width: 0.8em;
    background: var(--_text);
  }

  @container (width < 44em) {
    .wide-only {
      display: none;
    }
  }

  /* A knockout's table has the most columns. */
  @container (width < 60em) {
    .reached {
      min-width: 18cqi;
    }

    .reached ~ th {
      font-size: 0.85em;
      white-space: normal;
      overflow-wrap: normal;
    }
  }

  /* The names need the width. */
  @container (width < 28em) {
    td.figure {
      font-size: 0.85em;
    }

    thead th {
      white-space: normal;
      overflow-wrap: normal;
    }
  }
`;
