import { css } from 'lit';

export const tableStyles = css`
  .scroller {
    max-height: max(16em, 100svh - 6em);
    overflow: auto;
  }

  table {
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    border-bottom: 1px solid var(--_line);
    padding: 0;
    background: var(--_surface);
  }

  th {
    font-weight: 600;
    text-align: start;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 2;
    border-bottom: 1px solid var(--_muted);
    padding-bottom: 0.3em;
    color: var(--_muted);
    vertical-align: bottom;
    white-space: nowrap;
  }

  th .caption,
  tfoot .apart {
    display: block;
  }

  th .caption.problem {
    color: var(--_danger);
  }

  .class {
    --_square: 2em;
    --_names: min(12em, 34cqi);
    --_labels: 7.5em;
  }

  /* A cell with the focus is never under the headings that stay in view. */
  .class .scroller {
    scroll-padding: calc(var(--_labels) + 2.5em) 4px 2.5em calc(var(--_names) + 4px);
  }

  .class td,
  .task,
  .sum {
    text-align: center;
    white-space: nowrap;
  }

  .class tbody tr:is(:hover, :focus-within) > * {
    background: var(--_panel);
  }

  .class tfoot :is(th, td) {
    position: sticky;
    bottom: 0;
    border-top: 1px solid var(--_muted);
    border-bottom: 0;
    padding-block: 0.3em;
    color: var(--_muted);
  }

  .class tfoot td,
  .task {
    font-size: 0.85em;
  }

  .pupil {
    position: sticky;
    inset-inline-start: 0;
    z-index: 1;
    width: var(--_names);
    min-width: var(--_names);
    max-width: var(--_names);
  }

  :is(thead, tfoot) .pupil {
    z-index: 3;
  }

  .pupil button {
    display: block;
    width: 100%;
    min-height: var(--_square);
    border: 0;
    border-radius: 0;
    padding: 0.2em 0.3em 0.2em 0;
    background: none;
    color: inherit;
    text-align: start;
  }

  .pupil bdi {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .sum {
    border-inline-end: 1px solid var(--_line);
    padding-inline: 0.5em;
    font-weight: 700;
  }

  .label {
    display: block;
    max-height: calc(var(--_labels) / 0.85);
    margin: 0 auto 0.3em;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  button.sign {
    display: grid;
    width: calc(var(--_square) - 2px);
    min-width: 0;
    height: calc(var(--_square) - 2px);
    min-height: 0;
    margin: 1px auto;
    padding: 0;
  }

  .class td:has(.sign) {
    padding-inline: 1px;
  }

  .scroller tbody button:focus-visible:not([role='application']) {
    outline-offset: -2px;
  }

  .tournament {
    max-width: 46em;
  }

  .tournament tbody th {
    width: 100%;
    padding-block: 0.3em;
  }

  .tournament :is(th, td):not(:last-child) {
    padding-inline-end: min(1em, 2cqi);
  }

  .tournament td {
    overflow-wrap: normal;
  }

  .tournament .result {
    width: max-content;
    max-width: 26cqi;
  }

  .place {
    font-weight: 700;
    text-align: center;
  }

  @container (width < 30em) {
    .class,
    .tournament {
      padding-inline: 0.6em;
    }

    thead .sum {
      font-size: 0.85em;
    }
  }

  @media (pointer: coarse) {
    .class {
      --_square: calc(var(--_target) + 2px);
    }
  }

  @media (height < 32em) {
    .class {
      --_labels: 0em;
    }
  }
`;
