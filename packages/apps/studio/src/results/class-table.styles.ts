import { css } from 'lit';

export const classTableStyles = css`
  :host {
    --_square: 2em;
    --_names: min(12em, 34cqi);
    --_labels: 7.5em;
  }

  /* A cell with the focus is never under the headings that stay in view. */
  .scroller {
    max-height: max(16em, 100svh - 6em);
    overflow: auto;
    scroll-padding: calc(var(--_labels) + 2.5em) 4px 2.5em calc(var(--_names) + 4px);
  }

  td,
  .task,
  .sum {
    text-align: center;
    white-space: nowrap;
  }

  tbody tr:is(:hover, :focus-within) > * {
    background: var(--_panel);
  }

  table tfoot :is(th, td) {
    position: sticky;
    bottom: 0;
    border-top: 1px solid var(--_muted);
    border-bottom: 0;
    padding-block: 0.3em;
    color: var(--_muted);
  }

  tfoot td,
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

  button.mark {
    display: grid;
    width: calc(var(--_square) - 2px);
    min-width: 0;
    height: calc(var(--_square) - 2px);
    min-height: 0;
    margin: 1px auto;
    padding: 0;
  }

  td:has(.mark) {
    padding-inline: 1px;
  }

  .scroller tbody button:focus-visible:not([role='application']) {
    outline-offset: -2px;
  }

  tfoot .apart {
    display: block;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1.3em;
    font-size: 0.85em;
  }

  @container (width < 30em) {
    thead .sum {
      font-size: 0.85em;
    }
  }

  @media (pointer: coarse) {
    :host {
      --_square: calc(var(--_target) + 2px);
    }
  }

  @media (height < 32em) {
    :host {
      --_labels: 0em;
    }
  }
`;
