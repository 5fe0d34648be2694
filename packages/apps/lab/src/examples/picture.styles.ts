import { css } from 'lit';

export const pictureStyles = css`
  .picture {
    display: grid;
    grid-template-columns: auto minmax(0, calc(var(--_columns) * clamp(0.85em, 14em / var(--_rows), 1.2em)));
    justify-content: start;
    direction: ltr;
  }

  .column-numbers,
  .row-numbers {
    display: flex;
    color: var(--_muted);
    font-size: 0.66em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .column-numbers {
    grid-column: 2;
    letter-spacing: -0.08em;
  }

  .row-numbers {
    flex-direction: column;
    line-height: 0;
  }

  :is(.column-numbers, .row-numbers) span {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: center;
  }

  .column-numbers span {
    min-width: 0;
  }

  .row-numbers span {
    justify-content: end;
    padding-right: 0.35em;
  }

  .differs {
    color: var(--_danger);
    font-weight: 800;
  }

  .thumbnail {
    --_cell: 0.55em;
    display: inline-block;
    width: calc(var(--_columns) * min(var(--_cell), 6em / var(--_rows)));
    max-width: 100%;
    margin: 0.15em 0.2em;
    vertical-align: middle;
  }

  .thumbnail.shape {
    --_cell: 0.75em;
  }

  .row-text {
    display: inline-grid;
    white-space: nowrap;
  }

  /* Each block stands under its letter. */
  .thumbnail.row {
    --_cell: 1ch;
    margin: 0 1ch 0.2em;
  }

  /* The stripes show where the field ends. */
  .blocks {
    grid-template: repeat(var(--_rows), minmax(0, 1fr)) / repeat(var(--_columns), minmax(0, 1fr));
    width: 100%;
    min-height: 0;
    aspect-ratio: var(--_columns) / var(--_rows);
    color: var(--_on-field);
  }

  .cells .blocks {
    background: repeating-linear-gradient(45deg, #8886 0 2px, #0000 0 5px);
  }

  .behind {
    display: contents;
  }

  .behind > * {
    opacity: 0.4;
  }

  /* The piece is drawn over the board's blocks, and leaves the edge of a block under it in view. */
  .behind ~ i.X {
    --_color: var(--_color-o);
    position: relative;
    scale: 0.8;
  }

  .behind ~ .mark {
    position: relative;
  }

  .ground {
    --_lines: color-mix(in srgb, var(--_on-field) 14%, var(--_field));
    box-shadow: 0 0 0 1px var(--_lines);
    background:
      linear-gradient(to left, var(--_lines) 1px, #0000 0) 0 0 / calc(100% / var(--_columns)) 100%,
      linear-gradient(to top, var(--_lines) 1px, #0000 0) 0 0 / 100% calc(100% / var(--_rows)),
      var(--_field);
  }

  .character,
  .mark {
    display: grid;
    place-content: center;
    overflow: hidden;
    font-size: 0.7em;
    line-height: 1;
    white-space: nowrap;
  }

  .character,
  .mark:not(:empty) {
    background: var(--_field);
  }

  /* A light frame between two dark ones can be seen on a block of any colour. */
  .mark {
    border: 2px solid var(--_on-field);
    box-shadow:
      0 0 0 1px var(--_field),
      inset 0 0 0 1px var(--_field);
  }

  .mark.missing {
    border: 1px dashed var(--_on-field);
    background: repeating-linear-gradient(45deg, #ff9c90 0 1px, var(--_field) 0 4px);
  }
`;
