import { css } from 'lit';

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

  .I {
    --_mark: inset(35% 0);
  }

  .O {
    --_mark: circle(50%);
  }

  .T {
    --_mark: polygon(50% 0, 100% 100%, 0 100%);
  }

  .S {
    --_mark: polygon(65% 0, 100% 0, 35% 100%, 0 100%);
  }

  .Z {
    --_mark: polygon(0 0, 35% 0, 100% 100%, 65% 100%);
  }

  .J {
    --_mark: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }

  .L {
    --_mark: polygon(0 0, 35% 0, 35% 65%, 100% 65%, 100% 100%, 0 100%);
  }
`;
