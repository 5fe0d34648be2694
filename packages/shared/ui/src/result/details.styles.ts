import { css } from 'lit';

/** Where there is room, a result's details are beside the rest. Elsewhere a button shows them in place of the figures. */
export const detailsStyles = css`
  .result.detailed {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    width: 42em;
    container: result / inline-size;
  }

  .detailed > * {
    grid-column: 1 / -1;
  }

  .details {
    display: none;
    flex-direction: column;
    gap: var(--_space);
  }

  .expanded .details {
    display: flex;
  }

  .result .top [aria-expanded='true'] {
    box-shadow: inset 0 0 0 2px;
  }

  .expanded :is(.summary, .extra) {
    display: none;
  }

  @container result (width >= 30em) {
    @media (height < 32em) {
      .details {
        /* The slotted panels take this as their flex value. */
        --_detail-flex: 1 1 0;
        flex-direction: row;
      }
    }

    @media (height >= 32em) {
      .detailed .top [aria-expanded] {
        display: none;
      }

      .detailed :is(.summary, .extra) {
        display: block;
      }

      .detailed .details {
        display: flex;
        grid-area: 2 / 2 / 4;
      }

      .detailed :is(.summary, .bottom) {
        grid-column: 1;
      }
    }
  }
`;
