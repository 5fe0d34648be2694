import { css } from 'lit';

/** Four figures, or large ones, need several rows, which must not push the buttons out of view. */
const figuresBelow = css`
  grid-template-areas: 'header header' 'next hold' 'stage stage' 'foot foot' 'score score' 'note note';
`;

/** The figures and the next pieces lie above the field, and `--_panels` is their height. */
const oneColumn = css`
  .card.standard {
    --_gap: 5px;
    --_padding: 5px;
    --_beside: 0px;
    --_spare: 2px;
    --_panels: 98px;
    --_above: calc(var(--_header) + var(--_panels) + 118px + var(--_start-button));
    --_pad-button: 44px;
    --_pad-column: 24px;
    --_key-display: none;
    grid-template:
      'header header' auto
      'score score' auto
      'next hold' auto
      'stage stage' auto
      'foot foot' auto
      'note note' auto
      / minmax(0, 1fr) minmax(56px, 30%);
  }

  .standard .panels {
    --_panel-padding: 2px 2px 4px;
    --_figure: 1.1em;
    --_figure-width: auto;
    --_score-factor: 1;
    display: contents;
  }

  .standard .panels ::slotted(*) {
    min-width: 0;
  }

  .card.standard .panels [name='score'] {
    --_font-size: calc(clamp(11.3px, 6.2cqi, 14px) * var(--_text-scale));
  }

  .standard .stage {
    justify-self: center;
  }

  .card.standard .panels :is([name='next'], [name='hold']) {
    --_font-size: calc(12px * var(--_text-scale));
    --_place: 20px;
  }

  .standard:not(.with-hold) [name='next'] {
    grid-column-end: -1;
  }

  /* The panel of the held piece sets the height of the row. */
  .card.standard.with-hold .panels [name='next'] {
    --_place: 0px;
  }

  /* A preview without a view is taller. */
  .card.standard.with-full-preview {
    --_panels: 120px;
  }

  .card.standard.many-figures:not(.with-opponent) {
    ${figuresBelow}
  }

  @container (width < 9em) {
    .card.standard:not(.with-opponent) {
      ${figuresBelow}
    }
  }

  .card.standard.with-opponent {
    --_panels: 110px;
    grid-template-areas: 'header header' 'next score' 'hold score' 'stage stage' 'foot foot' 'note note';
  }

  /* In a high window, or beside the opponent, that preview puts the held piece under the next ones. */
  @media (height >= 640px) {
    .card.standard.with-full-preview.rules-with-hold {
      --_panels: 166px;
    }
  }

  .card.standard.with-full-preview.rules-with-hold.with-opponent {
    --_panels: 184px;
  }

  .with-opponent:not(.with-hold) [name='next'] {
    grid-area: next / next / hold / next;
  }

  .standard [name='opponent'] {
    min-height: 104px;
  }

  .result-layer {
    padding: 3px;
  }
`;

/** A sidebar or a narrow frame, where the field needs all the width that it can get. */
export const sidebarStyles = css`
  @container page (width < 310px) {
    .standard {
      --_gap: 6px;
      --_padding: 6px;
      --_side: max(80px, 27cqi);
      /* As elsewhere in a small window, the text grows only past a scale of 150 %. */
      --_text-scale: max(1, var(--_scale) - 0.5);
    }

    .standard :is(.panels, [name='controls'], .result-layer) {
      --_font-size: calc(min(14px, 7.1cqi) * var(--_text-scale));
    }

    .standard:not(.rules-with-hold) [name='score'] {
      --_figure-display: grid;
      --_value-align: center;
    }

    /* With hold, the column is higher than the field unless its panels are small. */
    .standard.rules-with-hold .panels {
      --_font-size: calc(13px * var(--_text-scale));
      --_figure: 1em;
    }

    .standard [name='hold'] {
      --_place: 2.2em;
    }

    .standard [name='opponent'] {
      max-height: calc(2 * var(--_side) + 12px);
    }
  }

  @container page (width < 230px) {
    ${oneColumn}
  }

  /* In a lower window, a column beside the field leaves it more room. */
  @media (height >= 540px) {
    @container page (width < 260px) {
      ${oneColumn}
    }
  }
`;
