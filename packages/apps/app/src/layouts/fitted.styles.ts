import { css } from 'lit';
import { fittedFont } from '@tetris-elements/ui/widgets';

/** In a small window, the text around the field grows only as far as leaves every button in view. */
export const fittedStyles = css`
  .chooser,
  .opponent-choice,
  .records tetris-highscores::part(base),
  .panels > ::part(base),
  tetris-controls::part(base) {
    font-size: ${fittedFont('var(--_largest-text, 3.1svh)')};
  }

  .notice {
    font-size: ${fittedFont('2svh', '0.68em')};
  }

  .tools > ::part(base) {
    --_target: inherit;
  }

  @media (height < 34em) {
    .card {
      --_largest-text: min(5svh, 3vw);
    }

    /* It must fit between the field and the toolbar. */
    .tools > ::part(message) {
      padding-inline: 0.3em;
      font-size: min(0.9em, 2.2vw);
    }
  }

  @media (34em <= height < 44em) {
    .card.with-intro .stats {
      display: none;
    }
  }
`;
