import { css } from 'lit';
import { fittedFont } from '@tetris-elements/ui/widgets';

/**
 * An upright phone, and the base of the other arrangements: one column beside the field, and the buttons under both.
 *
 * An arrangement says how much width (`--_beside`) and height (`--_above`) everything but the field takes, and the field
 * gets the rest. It counts in `--_em`, which the player's scale doesn't enlarge, or a larger scale would shrink the field.
 */
export const narrowStyles = css`
  .card {
    --_em: calc(1em / max(1, var(--_scale)));
    --_target: max(44px, min(2.75 * var(--_em), 56px));
    --_gap: min(0.6 * var(--_em), 12px, 1.4svh);
    --_padding: 8px;
    --_header: var(--_target);
    --_note: 0px;
    --_start-button: 0px;
    --_side: min(6.2 * var(--_em), 34cqi);
    --_beside: calc(var(--_side) + var(--_gap));
    --_above: calc(var(--_header) + 2 * var(--_gap) + 112px + var(--_start-button) + var(--_note));
    --_window: calc(100svh - var(--tetris-page-bar, 0px));
    --_fit: min(
      var(--_largest-cell, 2.1em),
      (100cqi - var(--_beside) - 2 * var(--_padding) - 12px) / var(--_columns, 10),
      (var(--_window) - var(--_notice, 0px) - var(--_above) - 2 * var(--_padding) - var(--_spare, 16px)) / 20
    );
    --_cell: max(10px, var(--_fit));
    --_place: min(1.25em, 3.4svh);
    display: grid;
    grid-template:
      'header header' auto
      'stage side' 1fr
      'note side' auto
      'foot foot' auto
      'footer footer' auto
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

  /* The first row brings a margin of its own. */
  .card:not(.with-header) {
    --_header: 0px;
    padding-top: max(0px, var(--_padding) - var(--_gap));
  }

  .with-start-button {
    --_start-button: calc(max(44px, min(2.75em, 56px)) + 8px);
  }

  .with-note {
    --_note: 94px;
  }

  @media (hover: none) and (pointer: coarse) {
    .with-note {
      --_note: 64px;
    }
  }

  /* Margins replace a row gap, so that an empty row takes no room. */
  .content > :where(:not([name='header'], [name='footer'], .panels)),
  .panels > * {
    margin-top: var(--_gap);
  }

  [name='header'] {
    grid-area: header;
    contain: inline-size;
  }

  .stage {
    grid-area: stage;
    align-self: start;
  }

  .panels {
    display: flex;
    flex-direction: column;
    grid-area: side;
  }

  .panels:not(:has(> :not([hidden]))) {
    display: none;
  }

  /* In a small window, the text around the field grows only as far as leaves every button in view. */
  .standard :is(.panels, [name='controls']) {
    --_font-size: ${fittedFont('var(--_largest-text, 3.1svh)')};
  }

  /* The grid areas of the panels apply where an arrangement gives their column "display: contents". */
  [name='next'] {
    flex: 3 0 auto;
    grid-area: next;
  }

  .standard:not(.with-hold) [name='next'] {
    --_place: min(4em, 9svh);
    flex-grow: 1;
  }

  [name='hold'] {
    --_place: min(3.4em, 5.5svh);
    grid-area: hold;
  }

  [name='score'] {
    flex: 1 0 auto;
    grid-area: score;
  }

  [name='stats'] {
    display: none;
    grid-area: stats;
  }

  [name='scores'] {
    grid-area: side;
  }

  [name='note'] {
    grid-area: note;
    font-size: 12px;
  }

  [name='controls'] {
    grid-area: foot;
    align-self: end;
  }

  [name='setup'] {
    grid-area: foot;
  }

  [name='footer'] {
    grid-area: footer;
  }

  /* This is for large text in a narrow window. The narrowest phones keep the usual arrangement up to 150 %. */
  @container (width < 13.3em) or (360px <= width < 15em) {
    /* The figures go below the buttons, which must stay in view with the field. */
    .standard:not(.with-opponent) {
      grid-template-areas: 'header header' 'stage next' 'stage hold' 'note hold' 'foot foot' 'score score';
      grid-template-rows: auto 1fr;
    }

    .standard:not(.with-opponent) .panels {
      display: contents;
    }
  }
`;
