import { css } from 'lit';

/** Three columns, with the field in the middle. These ems grow with the player's scale, as the columns must. */
export const wingStyles = css`
  @media (height >= 34em) {
    /* As players know it: hold on the left, and the next pieces stacked on the right. */
    @container (width >= 41em) {
      .holding:not(.resting) {
        --_wing: clamp(7em, 17cqi, var(--_widest-wing, 8em));
        --_side: 16em;
        --_figure-width: 100%;
        --_beside: calc(var(--_wing) + var(--_side) + 2 * var(--_gap));
        grid-template:
          'header header header' auto
          'hold stage next' auto
          'score stage next' 1fr
          'score stage stats' auto
          'score stage intro' auto
          'score stage foot' auto
          / var(--_wing) minmax(0, auto) var(--_side);
      }

      .holding:not(.resting) .panels {
        display: contents;
      }

      .holding:not(.resting) .hold {
        --_place: min(5.5em, 12svh);
      }
    }

    /* Caption above value, however low the window. Asked by name, as a part's nearest container is its own. */
    @container page (width >= 41em) {
      .holding:not(.resting) .score::part(figure) {
        display: grid;
        justify-content: normal;
      }

      .holding:not(.resting) .score::part(value) {
        text-align: center;
      }
    }

    /* The modes on the left, and what the player has achieved on the right. */
    @container (width >= 44em) {
      .choosing {
        --_wing: clamp(15.5em, 32cqi, var(--_widest-wing, 8em) + 9em);
        --_side: clamp(12em, 26cqi, var(--_widest-wing, 8em) + 6em);
        --_beside: calc(var(--_wing) + var(--_side) + 2 * var(--_gap));
        grid-template:
          'header header header' auto
          'foot stage side' 1fr
          'notice notice notice' auto
          / var(--_wing) minmax(0, auto) var(--_side);
      }

      /* Where the cards need more height than a narrow field has, its background fills the rest. */
      .choosing .stage {
        align-self: stretch;
        border-radius: min(var(--_radius), 12px);
        background: var(--_field);
      }

      .choosing tetris-board {
        align-self: center;
      }
    }
  }
`;
