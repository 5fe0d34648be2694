import { css } from 'lit';

export const variantStyles = css`
  .bag {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin: 0.5em 0 0;
    padding: 0;
    list-style: none;
  }

  .bag li {
    display: grid;
    grid-template-rows: 2em auto;
    place-items: center;
    min-width: 4em;
    border-radius: calc(var(--_radius) / 2);
    padding: 0.35em 0.5em;
    background: var(--_field);
    color: var(--_on-field);
    font-weight: 600;
  }

  .bag .blocks {
    grid-auto-rows: 0.75em;
    grid-auto-columns: 0.75em;
  }
`;
