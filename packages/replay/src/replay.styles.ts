import { css } from 'lit';

export const replayStyles = css`
  .skin {
    container-type: inline-size;
  }

  :host {
    width: 30em;
    max-width: 100%;
  }

  .player {
    --_around: 265px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
  }

  /* The field makes room for a message. */
  .troubled {
    --_around: 320px;
  }

  .framed {
    --_inset: min(1em, 3cqi);
    border: 1px solid var(--_edge);
    border-radius: calc(var(--_radius) * 1.4);
    padding: var(--_inset);
    background: var(--_surface);
  }

  /* The field leaves room for the panels beside it and for the bar below, also in a dialog. */
  .stage {
    --_cell: max(
      9px,
      min(1.7em, (100svh - var(--_around)) / 20, (100cqi - 2 * var(--_inset, 0px) - 116px) / 10)
    );
    display: grid;
    grid-template: auto auto 1fr / auto minmax(80px, 1fr);
    column-gap: var(--_gap);
    align-items: start;
  }

  ::slotted(tetris-board) {
    grid-area: 1 / 1 / -1;
  }

  ::slotted(tetris-preview) {
    margin-bottom: var(--_gap);
  }

  .row,
  .timeline {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
    align-items: center;
  }

  .row {
    margin-top: var(--_gap);
  }

  .row [part~='import'] {
    flex: 1 1 0;
    min-width: min-content;
    padding-inline: min(0.6em, 10px);
    font-size: min(1em, 6cqi);
  }

  .timeline button {
    padding: 0;
  }

  input {
    flex: 1 1 60px;
    width: 0;
    min-width: 0;
    height: var(--_target);
    margin: 0;
    accent-color: var(--_highlight);
    cursor: pointer;
  }

  .time {
    color: var(--_muted);
    font-size: min(1em, 6cqi);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .time b {
    color: var(--_text);
  }

  select {
    min-height: var(--_target);
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding: 0 0.5em;
    background: var(--_button);
    color: var(--_on-button);
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }

  .invitation {
    padding-block: 2em;
    color: var(--_muted);
    text-align: center;
  }

  /* Empty, it must be there for a screen reader, but take no row. */
  .message:empty {
    position: absolute;
  }

  .message {
    color: var(--_danger);
    font-weight: 600;
  }

  /* In a low window the panels stand side by side, and the bar is one row. */
  @media (height < 32em) {
    :host {
      width: 42em;
    }

    @container (width >= 30em) {
      .player:not(.troubled) {
        --_around: 180px;
      }

      .stage {
        grid-template: auto / auto minmax(80px, 1fr) minmax(80px, 1fr);
      }

      .bar {
        display: flex;
        gap: var(--_gap);
      }

      .bar > :first-child {
        flex: 1;
      }

      .row {
        flex-wrap: nowrap;
        margin-top: 0;
        white-space: nowrap;
      }
    }
  }

  @container (width < 15em) {
    .stage {
      --_cell: max(9px, min((100svh - var(--_around)) / 20, (100cqi - 2 * var(--_inset, 0px) - 10px) / 10));
      display: contents;
    }

    /* The bar comes right after the field, so that both are in view. */
    ::slotted(*) {
      order: 1;
    }

    ::slotted(tetris-board) {
      grid-area: auto;
      order: 0;
      margin: auto;
    }

    ::slotted(tetris-preview) {
      margin: 0;
    }
  }
`;
