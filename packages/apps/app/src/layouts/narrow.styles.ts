import { css } from 'lit';

/** A phone's layout, and the base of the others: one column beside the field, and the buttons under both. */
export const narrowStyles = css`
  :host {
    container: page / inline-size;
  }

  .card {
    --_u: calc(1em / max(1, var(--_scale)));
    --_target: max(44px, min(2.75 * var(--_u), 56px));
    --_gap: min(0.6 * var(--_u), 12px, 1.4svh);
    --_padding: 8px;
    --_side: min(6.2 * var(--_u), 34cqi);
    --_beside: calc(var(--_side) + var(--_gap));
    --_above: calc(var(--_target) + 2 * var(--_gap) + 112px + var(--_intro, 0px));
    --_fit: min(
      var(--_largest-cell, 2.1em),
      (100cqi - var(--_beside) - 2 * var(--_padding) - 12px) / var(--_columns, 10),
      (100svh - var(--_above) - 2 * var(--_padding) - 16px) / 20
    );
    --_cell: max(10px, var(--_fit));
    --_place: min(1.25em, 3.4svh);
    display: grid;
    grid-template:
      'header header' auto
      'stage side' 1fr
      'intro side' auto
      'foot foot' auto
      'notice notice' auto
      / minmax(0, auto) minmax(var(--_side), 1fr);
    column-gap: var(--_gap);
    width: 100%;
    max-width: 30em;
    padding: var(--_padding);
  }

  /* Whole pixels keep the blocks sharp. */
  @supports (width: round(down, 1px, 1px)) {
    .card {
      --_cell: round(down, max(10px, var(--_fit)), 1px);
    }
  }

  .with-intro {
    --_intro: 94px;
  }

  @media (hover: none) and (pointer: coarse) {
    .with-intro {
      --_intro: 64px;
    }
  }

  .resting {
    --_side: min(8.2 * var(--_u), 40cqi);
    --_picture: clamp(22px, 10svh - 48px, 36px);
    --_above: calc(var(--_target) + 3 * var(--_gap) + 114px + 2 * var(--_picture) + 5.6 * var(--_u));
  }

  /* Margins in place of a row gap, so that a row with nothing in it takes no room. */
  .table > :where(:not(.header, .panels)),
  .panels > * {
    margin-top: var(--_gap);
  }

  .header {
    grid-area: header;
    container-type: inline-size;
  }

  .stage {
    grid-area: stage;
    align-self: start;
  }

  .panels,
  .records {
    display: flex;
    flex-direction: column;
    grid-area: side;
  }

  /* Where a layout dissolves the column of panels, each has an area of its own. */
  .next {
    flex: 3 0 auto;
    grid-area: next;
  }

  .hold {
    --_place: min(3.4em, 5.5svh);
    grid-area: hold;
  }

  .score {
    flex: 1 0 auto;
    grid-area: score;
  }

  .card:not(.holding) .next {
    --_place: min(4em, 9svh);
    flex-grow: 1;
  }

  .stats {
    display: none;
    grid-area: stats;
  }

  .intro {
    grid-area: intro;
  }

  .chooser,
  tetris-controls {
    grid-area: foot;
  }

  tetris-controls {
    align-self: end;
  }

  .notice {
    grid-area: notice;
  }

  /* The toolbar needs the whole row. */
  @container (width < 20em) {
    .card:not(.resting) .title {
      display: none;
    }
  }

  @container (width < 23em) {
    .card:not(.resting) [part~='full-screen'] {
      display: none;
    }
  }

  /* Large text in a narrow window. On the narrowest phones, the usual layout still holds 150 %. */
  @container (width < 13.3em) or (360px <= width < 15em) {
    /* The figures go below the buttons, which must stay in view with the field. */
    .card {
      grid-template-areas: 'header header' 'stage next' 'stage hold' 'intro hold' 'foot foot' 'score score';
      grid-template-rows: auto 1fr;
    }

    .panels {
      display: contents;
    }

    /* The menu gets the whole width, or it would shrink as the player enlarges it. */
    .resting {
      --_beside: 0px;
      --_above: 4em;
      display: flex;
      flex-direction: column;
    }

    .resting .stage {
      align-self: center;
    }

    .records {
      height: 12em;
    }
  }
`;
