import { css } from 'lit';

/** For a page that offers only some modes. */
export const fewModesStyles = css`
  /* Four options make two equal rows. */
  .modes-4 .mode-choice label {
    flex-basis: 40%;
  }

  /* Two or three cards share the height of six, so each has a large picture above its text. */
  @media (height >= 34em) {
    @container scaled (width >= 44em) {
      .modes-2 {
        --_picture: min(8em, 14svh);
      }

      .modes-3 {
        --_picture: min(5em, 14svh - 2.6em);
      }

      :is(.modes-2, .modes-3) .mode-choice .options label {
        display: flex;
        flex-flow: column nowrap;
        justify-content: center;
        text-align: center;
      }

      :is(.modes-2, .modes-3) .mode-choice label > span,
      :is(.modes-2, .modes-3) .mode-choice label > small {
        flex: none;
        align-self: center;
        order: 0;
      }
    }
  }
`;
