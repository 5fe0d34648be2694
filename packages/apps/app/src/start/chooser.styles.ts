import { css } from 'lit';
import { modeColorStyles } from '@tetris-elements/tetris-ui/card';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { fittedFont } from '@tetris-elements/ui/widgets';

export const chooserStyles = css`
  ${visuallyHiddenStyles}
  ${modeColorStyles}

  .chooser {
    display: grid;
    gap: 4px;
    align-content: center;
    border-radius: var(--_radius);
    padding: 5px;
    background: var(--_surface);
    font-size: ${fittedFont('var(--_largest-text, 3.1svh)')};
  }

  .chooser .caption {
    margin: 2px 2px 0;
    line-height: 1.2;
  }

  /* At most three options share a row equally, but none is narrower than its name, whatever the font. */
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .options label {
    position: relative;
    display: flex;
    flex: 1 1 25%;
    flex-wrap: wrap;
    gap: 1px 4px;
    place-content: center;
    align-items: center;
    min-height: 44px;
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    padding: 2px 3px;
    background: var(--_panel);
    font-size: min(0.9em, max(11px, 4.2cqi + 0.5em - 8px));
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    cursor: pointer;
  }

  /* No theme can give its text the colour of its surface, so the two swapped always stand out. */
  .options .chosen {
    background: var(--_text);
    color: var(--_surface);
  }

  .options input {
    position: absolute;
    z-index: 1;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    margin: 0;
    border-radius: var(--_radius);
    appearance: none;
    cursor: pointer;
  }

  .options input:focus-visible {
    box-shadow: var(--_focus-backing);
  }

  @media (hover: hover) {
    .options label:hover input {
      background: #8882;
    }
  }

  /* The border is also thicker, because forced colours remove its colour. */
  .options input:checked {
    border: 3px solid var(--_page-color, var(--_hue));
  }

  .rules-choice .chosen .name::before {
    margin-inline-end: 0.3em;
    content: '✓';
  }

  .options small {
    font-size: 0.86em;
    font-weight: 400;
  }

  .options .summary {
    display: none;
  }

  /* The light blocks have the picture's color and the dark ones its fill, so a page can set both. */
  .picture {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: var(--_picture);
    height: var(--_picture);
    border-radius: min(var(--_radius), 22%);
    background: var(--_hue);
    color: #fff;
    fill: #0a1920;
    forced-color-adjust: none;
  }

  .picture svg {
    position: absolute;
    inset: 0;
  }

  .options .name {
    flex-basis: 100%;
    order: 1;
  }

  .options .best {
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    white-space: nowrap;
  }

  .loaded {
    gap: 0;
    padding: min(0.6em, 10px) min(0.75em, 12px);
  }

  .loaded b {
    color: var(--_highlight);
  }

  .loaded .caption {
    margin-inline: 0;
  }
`;
