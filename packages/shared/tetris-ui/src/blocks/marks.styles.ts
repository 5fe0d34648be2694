import { css, unsafeCSS } from 'lit';
import type { PieceType } from '@tetris-elements/protocol';

const MARKS: Record<PieceType, string> = {
  I: 'inset(35% 0)',
  O: 'circle(50%)',
  T: 'polygon(50% 0, 100% 100%, 0 100%)',
  S: 'polygon(65% 0, 100% 0, 35% 100%, 0 100%)',
  Z: 'polygon(0 0, 35% 0, 100% 100%, 65% 100%)',
  J: 'polygon(50% 0, 100% 50%, 50% 100%, 0 50%)',
  L: 'polygon(0 0, 35% 0, 35% 65%, 100% 65%, 100% 100%, 0 100%)',
};

const markRules = Object.entries(MARKS).map(([type, shape]) => `.${type}{--_mark:${shape}}`);

/** Under a parent of class `marks`, each kind of piece has a symbol, so that it can be told without colour. */
export const markStyles = css`
  .marks i {
    position: relative;
  }

  .marks i::after {
    position: absolute;
    inset: 26%;
    background: #000b;
    clip-path: var(--_mark, inset(50%));
    content: '';
  }

  ${unsafeCSS(markRules.join(''))}
`;
