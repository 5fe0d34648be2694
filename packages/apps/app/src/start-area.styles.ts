import { css } from 'lit';

export const startAreaStyles = css`
  /* The mode's colour shines up from the floor of the empty field. */
  .inviting {
    border-radius: min(var(--_radius), 12px);
    background: radial-gradient(
      130% 45% at 50% 100%,
      color-mix(in srgb, var(--_page-color, var(--_hue)) 60%, #0000),
      #0000
    );
  }

  [data-theme='contrast'] .inviting {
    background: none;
  }

  .overlay.high {
    justify-content: start;
    padding-top: 26%;
  }

  .billing {
    padding: 0 6px 8cqi;
  }

  .billing b {
    display: block;
    font-size: 14cqi;
    font-style: italic;
    font-weight: 900;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }

  /* A small field has room for the buttons alone. */
  @container (width < 11em) {
    .billing {
      display: none;
    }
  }

  /* The list scrolls; the field alone decides the height. */
  .records {
    container-type: size;
  }

  .opponent-choice {
    display: grid;
    grid-template: 'weaker level stronger' auto 'record record record' auto / auto 1fr auto;
    gap: 2px 4px;
    align-items: center;
    margin-bottom: var(--_gap);
    padding: 4px;
    text-align: center;
  }

  .opponent-choice button {
    min-width: 44px;
    min-height: 44px;
    padding: 0;
  }

  .opponent-choice [part~='weaker'] {
    grid-area: weaker;
  }

  .opponent-choice [part~='stronger'] {
    grid-area: stronger;
  }

  .opponent-choice output {
    grid-area: level;
    color: var(--_highlight);
    font-size: 1.25em;
    font-weight: 800;
    line-height: 1.1;
  }

  .opponent-choice .caption {
    grid-area: record;
    line-height: 1.2;
  }

  @container (width < 13em) {
    .opponent-choice {
      grid-template: 'level level' auto 'weaker stronger' auto 'record record' auto / 1fr 1fr;
    }
  }

  /* A chart of levels says little, and the choice needs its room. */
  .versus .records [view='history'] {
    display: none;
  }

  .records [view='list'] {
    flex: 1;
    min-height: 0;
    container-type: size;
  }

  .records [view='history']::part(history) {
    height: min(9em, 28cqb);
    min-height: min-content;
    margin-top: var(--_gap);
  }

  @container (height < 17em) {
    .records [view='history'] {
      display: none;
    }
  }

  /* The list's own height, whatever stands above or below it. */
  @container (height < 13em) {
    .records [view='list']::part(empty) {
      font-size: min(0.85em, 4.6vw);
      line-height: 1.2;
    }

    .records [view='list']::part(empty)::before {
      display: none;
    }
  }

  /* The chooser beside it names the list too. */
  @container (height < 8em) {
    .records [view='list']::part(list-name) {
      display: none;
    }

    .records [view='list']::part(empty) {
      font-size: min(0.75em, 4.6vw);
    }
  }

  .resting .score {
    --_figure-width: 100%;
  }

  .unplayed tetris-preview,
  .unplayed .score::part(score) {
    display: none;
  }

  /* Beside the start area's small field there is room only for what tells one save from another. */
  .resting .score::part(level),
  .resting .score::part(time) {
    display: none;
  }

  .chooser.loaded {
    gap: 0;
    padding: min(0.6em, 10px) min(0.75em, 12px);
  }

  .loaded b {
    color: var(--_highlight);
  }

  .chooser.loaded .caption {
    margin-inline: 0;
  }
`;
