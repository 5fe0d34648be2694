import { css } from 'lit';

export const barStyles = css`
  :host {
    position: relative;
    display: block;
    container-type: inline-size;
  }

  .row,
  .steps,
  .stepping,
  .files {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
    align-items: center;
  }

  .steps,
  .files {
    flex: 1 1 100%;
  }

  .stepping {
    flex: 1 1 auto;
    gap: 3px;
  }

  .stepping button {
    flex: 1;
    padding: 0;
  }

  [part~='import'],
  [part~='play-from'] {
    flex: 1 1 0;
    min-width: min-content;
    padding-inline: min(0.6em, 10px);
    font-size: min(1em, 6cqi);
  }

  [part~='play-from'] {
    flex-basis: auto;
    min-width: var(--_target);
  }

  [part~='more'] {
    display: none;
  }

  select {
    min-height: var(--_target);
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding: 0 0.5em;
    background: var(--_button);
    color: var(--_on-button);
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }

  .empty {
    margin-bottom: var(--_gap);
    padding-block: 2em;
    color: var(--_muted);
    text-align: center;
  }

  @container (width < 24em) {
    [part~='play-from'] {
      flex: none;
      padding: 0;
    }

    [part~='play-from'] span {
      display: none;
    }
  }

  /* A low laptop window has the width for one row. */
  @media (32em <= height < 42em) and (width >= 30em) {
    .steps,
    .files {
      flex-basis: 13em;
    }

    [part~='play-from'] {
      flex: none;
      padding: 0;
    }

    [part~='play-from'] span {
      display: none;
    }

    [part~='import'] {
      padding-block: 0;
      line-height: 1.1;
    }
  }

  /* The field needs the height more than the speed and the files do. */
  @media (32em <= height < 49em) and (width < 30em) {
    .row,
    .steps,
    .files {
      gap: 3px;
    }

    .loaded :is(.steps, .files) {
      flex-basis: 0;
      min-width: min(100%, 185px);
    }

    .loaded :is(select, [part~='import']) {
      padding: 0 2px;
      font-size: min(1em, 5.4cqi);
      line-height: 1.1;
    }

    [part~='more'] {
      display: inline-flex;
    }

    .loaded:not(.more) .files,
    .more .steps {
      display: none;
    }
  }
`;
