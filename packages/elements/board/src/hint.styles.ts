import { css } from 'lit';

export const hintStyles = css`
  /* The target is hatched and dashed, so that it differs from a block and from the ghost without colour. */
  .target i {
    border: 2px dashed var(--_on-field);
    background: repeating-linear-gradient(135deg, var(--_color) 0 12%, #0000 0 25%);
    box-shadow: none;
  }

  .target i::after {
    display: none;
  }

  /* The text stands below the rows where a piece enters. */
  .advice {
    position: absolute;
    inset: 20% 5% auto;
    margin: 0;
    border: 1px solid var(--_on-field);
    border-radius: min(var(--_radius), 8px);
    padding: 0.4em;
    background: var(--_field);
    color: var(--_on-field);
    font-size: max(11px, var(--_size) * 0.62);
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
  }

  .advice .icon {
    vertical-align: middle;
  }

  /* Most searches are over before a word could be read. */
  .searching {
    animation: wait 0.3s step-end;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
`;
