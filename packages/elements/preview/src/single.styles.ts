import { css } from 'lit';

/** One panel alone stacks its pieces, and fits them into whatever height it is given. */
export const singleStyles = css`
  /* An "auto" row would lay the pieces out twice at each of these levels, and each time they need new styles. */
  :host(:is([view='next'], [view='hold'])),
  .single,
  .base:has(.single) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  /* It may use the panel's padding. */
  .single .caption {
    align-self: center;
    text-align: center;
  }

  .single .places {
    flex-wrap: wrap;
    place-content: space-evenly;
    min-height: calc(var(--_count) * var(--_place, 3.6em));
    container-type: size;
  }

  .single .blocks {
    --_unit: min(1.8em, 4svh, 23cqi, 37cqb / var(--_count));
  }

  /* In a wide, low panel each piece is a column of its own. */
  @container (aspect-ratio > 2) {
    .single .blocks {
      --_unit: min(1.8em, 4svh, 22cqi / var(--_count), 45cqb);
      height: 100%;
    }
  }
`;
