import { css } from 'lit';

export const chartStyles = css`
  .chart {
    position: relative;
    flex: 1 1 auto;
    min-height: 3.2em;
    /* The margin leaves room for a dot on the edge. */
    margin: 6px 5px;
  }

  .chart svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }

  .chart path {
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .chart .grid {
    stroke: var(--_line);
    stroke-dasharray: 1 3;
  }

  .chart .main {
    color: var(--_highlight);
  }

  .chart .reference {
    color: var(--_muted);
  }

  .chart .area {
    opacity: 0.18;
    fill: var(--_accent);
  }

  .chart .line {
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 2.25;
  }

  .chart .reference .line {
    stroke-dasharray: 3 4;
    stroke-width: 1.5;
  }

  .chart circle {
    fill: currentColor;
    stroke: var(--_panel);
  }

  @media (forced-colors: active) {
    .chart .main {
      color: Highlight;
    }

    .chart .reference {
      color: CanvasText;
    }

    .chart .grid {
      stroke: GrayText;
    }

    .chart .area {
      fill: Highlight;
    }

    .chart circle {
      stroke: Canvas;
    }
  }
`;
