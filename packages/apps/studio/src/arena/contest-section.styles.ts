import { css } from 'lit';
import { sectionStyles } from './section.styles.js';

export const contestStyles = css`
  ${sectionStyles}

  fieldset {
    display: contents;
  }

  .row.limits .field {
    flex: 0 1 auto;
  }
`;
