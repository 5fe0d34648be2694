import { css } from 'lit';

const oneColumn = css`
  dl {
    gap: 5px;
  }

  .panel {
    flex-basis: 100%;
    padding-block: min(6px, 0.5svh);
  }

  dd,
  .score dd {
    font-size: min(var(--_figure, 1.2em), 19cqi);
  }

  @media (height < 680px) {
    .panel {
      display: var(--_figure-display, flex);
      grid-template-columns: 1fr;
      flex-wrap: wrap;
      column-gap: 3px;
      align-items: center;
      justify-content: space-between;
      padding-inline: 5px;
    }

    dd,
    .score dd {
      font-size: var(--_figure, 1em);
      text-align: var(--_value-align, end);
    }
  }
`;

export const scoreStyles = css`
  :host {
    min-width: 80px;
  }

  .base {
    container-type: inline-size;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }

  .panel {
    position: relative;
    display: grid;
    flex: 1 0 var(--_figure-width, auto);
    align-content: center;
  }

  /* It lies in the panel's padding, so a goal costs no height. */
  [part='progress'] {
    position: absolute;
    inset: auto min(0.6em, 12px) 2px;
    height: 4px;
    border-radius: 2px;
    background: var(--_line);
    overflow: hidden;
  }

  [part='progress']::before {
    display: block;
    width: var(--_share);
    height: 100%;
    background: var(--_highlight);
    content: '';
  }

  dd {
    height: 1.25em;
    font-size: var(--_figure, 1.3em);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.25;
    white-space: nowrap;
  }

  .score {
    flex-basis: var(--_figure-width, 100%);
  }

  .score dd {
    color: var(--_highlight);
    font-size: min(var(--_figure, 1.3em) * var(--_score-factor, 1.75), 17cqi);
  }

  /* The clock changes every second, and nothing else need be laid out for that. */
  .time dd {
    min-width: 2.8em;
  }

  /* The span is contained, and not the dd, because a change in a grid item lays out the grid in any case. */
  .time span {
    display: block;
    height: 100%;
    contain: size layout;
  }

  @media (height < 26em) {
    .score {
      flex-basis: var(--_figure-width, auto);
    }

    .panel {
      padding: 2px 4px 5px;
    }

    dd,
    .score dd {
      font-size: 1.1em;
    }
  }

  @container (width < 11em) {
    ${oneColumn}
  }

  /* A small phone has a little more width than that beside its field, and no height to spare. */
  @media (width < 30em) and (height < 680px) {
    @container (width < 13em) {
      ${oneColumn}
    }
  }
`;
