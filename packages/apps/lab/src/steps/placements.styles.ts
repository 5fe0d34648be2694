import { css } from 'lit';

export const placementsStyles = css`
  .caption {
    margin-bottom: 0.25em;
  }

  /* The height is fixed, so that stepping moves nothing below the list. */
  [role='listbox'] {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 2.75em), 1fr));
    gap: 4px;
    align-content: start;
    height: 8.4em;
    border: 1px solid var(--_edge);
    border-radius: calc(var(--_radius) / 2);
    padding: 4px;
    overflow-y: scroll;
    background: var(--_panel);
    scrollbar-width: thin;
  }

  [role='option'] {
    border-radius: calc(var(--_radius) / 3);
    color: var(--_muted);
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }

  .picture {
    display: block;
    border-radius: inherit;
    background: var(--_field);
    forced-color-adjust: none;
  }

  .stack {
    fill: var(--_on-field);
    opacity: 0.3;
  }

  span {
    display: flex;
    gap: 0.1em;
    align-items: center;
    justify-content: center;
    font-size: 0.78em;
    font-variant-numeric: tabular-nums;
  }

  .icon {
    width: 1em;
    height: 1em;
    stroke-width: 4;
  }

  .chosen {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }

  @media (hover: hover) {
    [role='option']:hover {
      outline: 2px dotted var(--_text);
    }
  }

  [role='option'][aria-selected='true'] {
    outline: 2px solid var(--_text);
    outline-offset: 1px;
  }
`;
