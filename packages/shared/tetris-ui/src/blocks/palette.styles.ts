import { css } from 'lit';

/**
 * Under a parent of class `modern`, the pieces have the colours that players know from other games. A page's own
 * colour still comes first.
 */
export const paletteStyles = css`
  .modern {
    --_color-i: var(--tetris-color-i, #1fd3ee);
    --_color-o: var(--tetris-color-o, #ffd92e);
    --_color-t: var(--tetris-color-t, #b95cf4);
    --_color-s: var(--tetris-color-s, #52d244);
    --_color-z: var(--tetris-color-z, #f9434f);
    --_color-j: var(--tetris-color-j, #3f78ff);
    --_color-l: var(--tetris-color-l, #ff8d1f);
  }

  [data-theme='contrast'] .modern {
    --_color-i: var(--tetris-color-i, #00f0ff);
    --_color-o: var(--tetris-color-o, #fff200);
    --_color-t: var(--tetris-color-t, #d98aff);
    --_color-s: var(--tetris-color-s, #3dff55);
    --_color-z: var(--tetris-color-z, #ff6666);
    --_color-j: var(--tetris-color-j, #6c9bff);
    --_color-l: var(--tetris-color-l, #ffa02e);
  }
`;
