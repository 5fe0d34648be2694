import { css } from 'lit';

export const scoreStyles = css`
  :host {
    min-width: 80px;
  }

  .skin {
    container-type: inline-size;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }

  .panel {
    flex: 1 0 auto;
  }

  dd {
    height: 1.25em;
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.25;
    white-space: nowrap;
  }

  .score {
    flex-basis: 100%;
  }

  .score dd {
    color: var(--_highlight);
    font-size: min(2.3em, 17cqi);
  }

  /* The clock changes every second, and nothing else need be laid out for that. */
  .time dd {
    min-width: 2.8em;
    contain: size layout;
  }

  @container (width < 11em) {
    dl {
      gap: 5px;
    }

    .panel {
      flex-basis: 100%;
      padding-block: min(6px, 0.5svh);
    }

    dd,
    .score dd {
      font-size: min(1.2em, 19cqi);
    }

    @media (height < 680px) {
      .panel {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: space-between;
        padding-inline: 6px;
      }

      dd,
      .score dd {
        font-size: 1em;
        text-align: end;
      }
    }
  }
`;
