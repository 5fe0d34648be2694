import { css } from 'lit';

const oneColumn = css`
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
`;

export const replayStyles = css`
  .base {
    container-type: inline-size;
  }

  :host {
    width: 30em;
    max-width: 100%;
  }

  .player {
    --_beneath: 360px;
    --_around: var(--_beneath);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
  }

  /* The field makes room for a message or a variant. */
  .with-message,
  .with-variant {
    --_around: calc(var(--_beneath) + 55px);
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

  ::slotted(tetris-opponent) {
    --_opponent-width: calc(5 * var(--_cell));
    max-width: none;
  }

  /* An empty message must exist for a screen reader, but takes no row. */
  .message:empty {
    position: absolute;
  }

  .message {
    color: var(--_danger);
    font-weight: 600;
  }

  .variant {
    color: var(--_muted);
    font-size: 0.85em;
  }

  /* The bar has one row less. */
  @media (32em <= height < 42em), (32em <= height < 49em) and (width < 30em) {
    .player {
      --_beneath: 300px;
    }
  }

  /* In a low window the bar stands beside the field. */
  @media (height < 32em) {
    :host {
      width: 46em;
    }

    @container (width >= 28em) {
      .loaded {
        --_beneath: 120px;
        grid-template-columns: minmax(0, 6fr) minmax(min(15em, 55%), 5fr);
        align-items: start;
      }

      .message,
      .variant {
        grid-column: 1 / -1;
      }

      .stage {
        --_cell: max(9px, min(1.7em, (100svh - var(--_around)) / 20, (54cqi - 190px) / 10));
      }
    }

    @container (width >= 34em) {
      .stage {
        grid-template: auto / auto minmax(80px, 1fr) minmax(80px, 1fr);
      }
    }

    /* Under the next pieces, the opponent's field would be out of view. */
    @container (width >= 28em) {
      .match .stage {
        grid-template: auto / auto 80px minmax(48px, 1fr);
      }

      .match ::slotted(tetris-opponent) {
        --_opponent-width: calc(8 * var(--_cell));
      }
    }
  }

  @container (width < 15em) {
    ${oneColumn}
  }

  /* Beside a field this low, the panels would push the bar out of view. */
  @media (32em <= height < 39em) and (width < 30em) {
    ${oneColumn}

    /* The opponent's field is no higher than one's own, so it stays beside that. */
    @container (width >= 15em) {
      .match {
        grid-template-columns: auto minmax(0, 1fr);
      }

      .match > *,
      .match ::slotted(:not(tetris-board, tetris-opponent)) {
        grid-column: 1 / -1;
      }

      .match ::slotted(tetris-opponent) {
        --_opponent-width: calc(8 * var(--_cell));
        order: 0;
      }
    }
  }
`;
