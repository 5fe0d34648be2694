import { css } from 'lit';

export const previewStyles = css`
  :host {
    min-width: 80px;
  }

  .base {
    container-type: inline-size;
  }

  .both {
    --_unit: min(1.1em, 14cqi, 2.1svh);
    display: grid;
    gap: var(--_gap);
  }

  /* The colours of the pieces are made to stand out against the field, not against a light panel. */
  .panel {
    display: flex;
    flex-direction: column;
    min-width: 0;
    background: var(--_field);
    forced-color-adjust: none;
  }

  .caption {
    color: color-mix(in srgb, var(--_on-field) 85%, var(--_field));
    font-size: min(0.82em, 16cqi);
  }

  .places {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: space-around;
    margin-top: 4px;
  }

  .both .places {
    gap: calc(var(--_unit) * 0.5);
  }

  .blocks {
    grid-auto-columns: var(--_unit);
    grid-auto-rows: var(--_unit);
    place-content: center;
    height: calc(var(--_unit) * 2);
  }

  .both .next .blocks:only-child {
    --_unit: min(1.6em, 17cqi, 4svh);
    margin-bottom: 0.3em;
  }

  .used .hold .blocks {
    opacity: 0.5;
  }

  @container (width >= 11em) {
    .both {
      --_unit: min(1.1em, 4.2cqi);
      display: flex;
    }

    .both .panel {
      padding-inline: min(0.75em, 3cqi);
    }

    .both .next {
      flex: 1;
    }

    .both .hold {
      min-width: min(28%, 7em);
    }

    .both .places {
      flex-flow: row wrap;
      margin-block: 0.5em 0.3em;
    }

    .both .next .blocks:only-child {
      margin: 0;
    }
  }

  @media (height >= 640px) {
    @container (11em <= width < 21em) {
      .both {
        --_unit: min(1.1em, 6.6cqi);
        display: grid;
      }
    }
  }
`;
