import { css } from 'lit';
import { overlayStyles } from '@tetris-elements/tetris-ui/card';

export const startMenuStyles = css`
  ${overlayStyles}

  /* The bottom of the empty field glows in the mode's colour. */
  .on-empty-field:not(.contrast) {
    border-radius: min(var(--_radius), 12px);
    background: radial-gradient(
      130% 45% at 50% 100%,
      color-mix(in srgb, var(--_page-color, var(--_hue)) 60%, #0000),
      #0000
    );
  }

  /* The blocks of a puzzle or a loaded round should be seen. */
  .above-blocks {
    justify-content: start;
    padding-top: 26%;
  }

  ::slotted(*) {
    width: min(13em, 94%);
  }

  .chosen-round {
    padding: 6px 6px 6cqi;
  }

  .chosen-round b {
    display: block;
    font-size: min(14cqi, 4svh + 1em);
    font-style: italic;
    font-weight: 900;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }

  /* A small field has room only for the buttons. */
  @container (width < 11em) {
    .chosen-round {
      display: none;
    }
  }

  /* A phone's field is too short for a heading above the buttons. */
  @media (height < 48em) {
    @container page (20.5em <= width < 33em) {
      :host([wide]) .on-empty-field {
        flex-direction: row;
        padding-inline: 8px;
      }

      :host([wide]) .on-empty-field :is(.chosen-round, .menu),
      :host([wide]) .on-empty-field ::slotted(*) {
        flex: 1 1 0;
        min-width: 0;
      }

      :host([wide]) .chosen-round {
        padding: 0;
      }

      :host([wide]) .chosen-round b {
        font-size: 7cqi;
      }
    }
  }

  @media (height >= 34em) {
    :host([wide]) .chosen-round {
      padding-block: 0 1svh;
    }
  }

  /* A still narrower field has room for the heading neither beside the buttons nor above them. */
  @media (height < 40em) {
    @container page (260px <= width < 20.5em) {
      :host([wide]) .chosen-round {
        display: none;
      }
    }
  }
`;
