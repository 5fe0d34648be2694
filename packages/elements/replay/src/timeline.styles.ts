import { css } from 'lit';

export const timelineStyles = css`
  .timeline {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
    align-items: center;
  }

  .timeline button {
    padding: 0;
  }

  .track {
    position: relative;
    flex: 1 1 60px;
  }

  input {
    position: relative;
    display: block;
    width: 100%;
    min-width: 0;
    height: var(--_target);
    margin: 0;
    background: none;
    accent-color: var(--_highlight);
    cursor: pointer;
    contain: inline-size;
  }

  .time {
    color: var(--_muted);
    font-size: min(1em, 6cqi);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  /* The slider needs the width. */
  @container bar (width < 24em) {
    .time {
      display: grid;
      justify-items: end;
      font-size: min(0.85em, 6cqi);
      line-height: 1.2;
    }
  }
`;
