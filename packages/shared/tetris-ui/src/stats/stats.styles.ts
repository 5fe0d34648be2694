import { css } from 'lit';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';

export const statsStyles = css`
  ${visuallyHiddenStyles}

  .stats {
    position: relative;
    container-type: inline-size;
    font-variant-numeric: tabular-nums;
  }

  .stats dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(5.5em, 40%), 100%), 1fr));
    gap: 0.3em 0.8em;
  }

  .stats dt {
    line-height: 1.2;
  }

  .stats dd {
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }

  .rates div {
    display: grid;
    align-content: space-between;
  }

  .rates dd {
    font-size: 1.2em;
  }

  .stats .clears {
    margin-top: 0.6em;
  }

  /* The line under a kind of clear is its bar. */
  .clears div {
    position: relative;
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    border-bottom: 3px solid color-mix(in srgb, var(--_muted) 22%, transparent);
  }

  .clears div::after {
    position: absolute;
    inset-inline-start: 0;
    top: 100%;
    width: calc(var(--_share) * 100%);
    height: 3px;
    background: var(--_highlight);
    content: '';
  }

  .clears dd {
    font-size: 0.9em;
  }

  .stats.compact {
    padding: min(0.5em, 0.9svh) min(0.75em, 12px, 7%);
  }

  .compact dl {
    gap: min(0.3em, 0.4svh) 0.8em;
  }

  .compact dt {
    font-size: min(0.82em, 14cqi);
  }

  .compact dd {
    font-size: min(1.1em, 22cqi);
  }

  @media (forced-colors: active) {
    .clears div {
      border-color: Canvas;
    }

    .clears div::after {
      background: Highlight;
      forced-color-adjust: none;
    }
  }
`;
