import { css } from 'lit';

/** Screen readers may skip a box with no size. Containment keeps a new sentence from laying out the page. */
export const announcerStyles = css`
  :host(:not([hidden])) {
    display: contents;
  }

  .base {
    position: fixed;
    inset: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
