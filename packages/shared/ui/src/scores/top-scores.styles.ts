import { css } from 'lit';

export const topScoresStyles = css`
  .scores {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    height: 100%;
    min-height: 0;
    overflow-wrap: anywhere;
  }

  .scores h2 b {
    display: block;
    color: var(--_text);
  }

  .scores h2 b[title] {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }

  [part='empty'] {
    margin: auto;
    color: var(--_muted);
    font-size: min(1em, 4.6vw);
    text-align: center;
  }

  /* This draws a T piece that looks like a podium. */
  [part='empty']::before {
    display: block;
    width: 1.4em;
    height: 1.4em;
    margin: 0 auto 2.4em;
    border-radius: 18%;
    background: var(--_accent);
    box-shadow:
      -1.5em 1.5em var(--_line),
      0 1.5em var(--_line),
      1.5em 1.5em var(--_line);
    content: '';
  }

  .ranking {
    position: relative;
    min-height: 0;
    margin-inline: -6px;
    border-radius: calc(var(--_radius) / 2);
    overflow: hidden auto;
    scrollbar-width: thin;
    container-type: inline-size;
    contain-intrinsic-width: 15em;
  }

  .ranking ol {
    margin: 0;
    padding: 0;
  }

  .ranking li {
    position: relative;
    display: grid;
    grid-template: 'place name value' auto 'place date value' auto / 1.3em minmax(0, 1fr) auto;
    column-gap: 0.4em;
    align-content: center;
    min-height: calc(var(--_target) + 1px);
    border-top: 1px solid var(--_line);
    padding: 0.3em 6px;
    font-variant-numeric: tabular-nums;
  }

  .ranking li[aria-current='true'] {
    background: var(--_surface);
  }

  .ranking .place {
    grid-area: place;
    color: var(--_muted);
    white-space: nowrap;
  }

  .ranking .name {
    grid-area: name;
    overflow: hidden;
  }

  .ranking .value {
    grid-area: value;
    align-self: center;
  }

  .ranking [aria-current='true'] .value {
    color: var(--_highlight);
  }

  .ranking .watchable .value {
    padding-inline-end: 1.4em;
  }

  .ranking time {
    grid-area: date;
    color: var(--_muted);
    font-size: 0.76em;
  }

  /* The whole row is the button, as a narrow list has no room for one beside the text. */
  .ranking [part~='watch'] {
    position: absolute;
    inset: 0;
    justify-content: end;
    width: 100%;
    border-radius: 0;
    padding-inline: 4px;
  }

  .ranking li.nameable {
    min-height: calc(var(--_target) + 44px + 8px);
    padding-bottom: calc(44px + 8px);
  }

  .ranking .nameable [part~='watch'] {
    bottom: calc(44px + 6px);
  }

  .ranking .add-name {
    position: absolute;
    inset: auto 6px 5px;
    height: 44px;
    min-height: 0;
    padding: 0 4px;
    font-size: min(0.85em, 13cqi, 18px);
    line-height: 1.1;
  }

  .ranking li .icon {
    width: 1em;
    height: 1em;
  }

  .ranking button:focus-visible {
    outline-offset: -3px !important;
  }

  .ranking .clear,
  .ranking .small {
    flex: none;
    width: 100%;
    font-size: 0.82em;
  }

  .ranking .small {
    width: calc(100% - 12px);
    margin: 0 6px 0.3em;
  }

  .without-rows {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .scores > [role='status'] {
    color: var(--_muted);
    font-size: 0.82em;
  }

  .scores > [role='alert'] {
    color: var(--_danger);
    font-size: 0.82em;
  }

  .scores > p[role]:empty {
    margin-top: -0.36em;
  }

  @media (forced-colors: active) {
    .ranking li[aria-current='true'] {
      border-inline-start: 4px solid Highlight;
    }

    /* It lies over the row's text. */
    .ranking [part~='watch'] {
      border: 0;
      background: transparent;
    }
  }

  @container (width < 13em) {
    .ranking li {
      grid-template: 'place name' auto 'value value' auto 'date date' auto / auto minmax(0, 1fr);
    }

    /* The icon stands beside the value, where a long name doesn't reach. */
    .ranking [part~='watch'] {
      align-items: end;
      padding-bottom: 1.5em;
    }

    .ranking .name,
    .ranking .place {
      font-size: 0.9em;
    }
  }
`;
