import { css } from 'lit';

/** Where the start screen has three columns, each mode is a card that explains itself. */
export const modeCardStyles = css`
  @media (height >= 34em) {
    @container scaled (width >= 44em) {
      .with-modes {
        --_picture: min(5em, 8svh, 7.5cqi);
        grid-template-rows: auto 1fr;
        gap: var(--_gap);
        padding: 0;
        background: none;
      }

      .chooser.with-modes > :first-child {
        margin: 0;
        border-radius: var(--_radius);
        padding: 0.4em;
        background: var(--_surface);
        text-align: center;
      }

      .mode-choice > .caption {
        display: none;
      }

      .mode-choice .options {
        display: grid;
        grid-auto-rows: 1fr;
        gap: var(--_gap);
        height: 100%;
      }

      .mode-choice .options label {
        display: grid;
        grid-template: 'picture name best' auto 'picture summary summary' auto / auto minmax(0, 1fr) auto;
        gap: 0.1em 0.6em;
        padding: 3px 0.6em;
        text-align: start;
      }

      .mode-choice label:not(.chosen) {
        background: var(--_surface);
      }

      .mode-choice .options input:checked {
        border-color: var(--_on-field);
      }

      .picture {
        grid-area: picture;
      }

      .mode-choice .name {
        grid-area: name;
        align-self: end;
        font-size: min(1.35em, 2.5svh);
        font-weight: 800;
      }

      .mode-choice .summary {
        display: block;
        grid-area: summary;
        align-self: start;
      }

      .mode-choice .best {
        grid-area: best;
        align-self: end;
      }

      .mode-choice .best::before {
        color: var(--_hue);
        content: '★' / '';
      }

      @media (height >= 42em) {
        .mode-choice .options label {
          grid-template: 'picture name' 1fr 'picture summary' auto 'picture best' 1fr / auto minmax(0, 1fr);
        }

        .mode-choice .summary:last-child {
          grid-row-end: -1;
        }

        .mode-choice .best {
          align-self: start;
          font-size: 1em;
        }
      }
    }
  }
`;
