import { css } from 'lit';

/** What lies on the card, wherever a layout puts it. */
export const tileStyles = css`
  .header {
    flex-wrap: nowrap;
    min-width: 0;
    min-height: var(--_target);
  }

  .title {
    min-width: 0;
    font-size: clamp(0.95em, 4cqi, 1.35em);
  }

  .title::after {
    flex: none;
  }

  .title span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .tools {
    flex: none;
    flex-wrap: nowrap;
  }

  .brief,
  .vacancy,
  .warnings p,
  .table > .overview {
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding: var(--_tile);
    background: var(--_surface);
    overflow-wrap: anywhere;
  }

  .brief {
    display: flex;
    flex-direction: column;
    gap: calc(var(--_tile) / 3);
  }

  .place {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }

  .place b {
    display: flex;
    gap: 0.2em;
    align-items: center;
    color: var(--_highlight);
  }

  .brief h2 {
    font-size: 1.1em;
    line-height: 1.2;
  }

  .text p {
    white-space: pre-line;
  }

  .goal {
    display: flex;
    gap: 0.5em;
    align-items: center;
    margin-top: auto;
    border-radius: calc(var(--_radius) * 0.7);
    padding: calc(var(--_tile) / 2) calc(var(--_tile) * 0.7);
    background: var(--_panel);
    font-size: 0.9em;
    font-weight: 600;
    line-height: 1.2;
  }

  .goal .icon,
  .goal b {
    color: var(--_highlight);
  }

  .warnings,
  .unkept {
    color: var(--_danger);
  }

  .unkept {
    margin-top: var(--_gap);
  }

  .vacancy {
    padding-block: 3em;
    text-align: center;
  }

  .warnings {
    font-size: 0.85em;
    contain: inline-size;
  }

  .warnings p {
    margin-top: var(--_gap);
  }

  .stage > tetris-board {
    grid-area: 1 / 1;
  }

  /* The puzzle lies at the bottom, and should be seen. */
  .overlay.high {
    justify-content: start;
    padding-top: calc(var(--_cell) * 1.5);
  }

  .retry {
    border-bottom: 4px solid color-mix(in srgb, var(--_on-button) 30%, var(--_edge));
    padding: 0 4px;
    font-size: min(1em, var(--_side) / 6.8);
    line-height: 1.1;
  }

  /* A puzzle is about its lines and its pieces. */
  .puzzle .score::part(score),
  .puzzle .score::part(level),
  .puzzle.relaxed .score::part(time) {
    display: none;
  }

  .entry label {
    margin-top: 0.6em;
  }

  .entry button {
    font-size: min(1em, 6vw);
  }

  .receipt {
    overflow-wrap: anywhere;
  }
`;
