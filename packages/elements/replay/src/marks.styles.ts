import { css } from 'lit';

export const marksStyles = css`
  /* As wide as the way of the thumb's centre. */
  .marks {
    position: absolute;
    left: 8px;
    width: calc(100% - 16px);
    height: 100%;
  }

  .marks,
  .marks svg {
    overflow: visible;
  }

  .marks path {
    scale: var(--_size, 1);
  }

  .shape {
    width: 0.9em;
    height: 0.9em;
    vertical-align: -0.1em;
  }

  .clear {
    fill: var(--_highlight);
  }

  .hole {
    fill: none;
    stroke: var(--_text);
    stroke-width: 1.6;
  }

  .fault {
    fill: var(--_danger);
  }

  @container bar (width < 24em) {
    .marks svg {
      --_size: 0.75;
    }
  }

  @media (forced-colors: active) {
    .clear,
    .fault {
      fill: CanvasText;
    }

    .hole {
      stroke: CanvasText;
    }
  }
`;
