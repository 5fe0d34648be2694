import { css } from 'lit';
import { chartStyles } from '@tetris-elements/ui/charts';

export const roundChartStyles = css`
  ${chartStyles}

  .round-chart {
    display: flex;
    flex: var(--_detail-flex, 1 1 auto);
    flex-direction: column;
    min-height: 9em;
  }

  .axes,
  .legend {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
  }

  .legend b {
    color: var(--_text);
  }

  .legend p::before {
    display: inline-block;
    width: 1.1em;
    margin-inline-end: 0.4em;
    border-top: 2px dashed;
    vertical-align: middle;
    content: '';
  }

  .legend .main::before {
    border-top: 3px solid var(--_highlight);
  }
`;
