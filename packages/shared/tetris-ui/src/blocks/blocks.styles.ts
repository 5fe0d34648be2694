import { css, unsafeCSS } from 'lit';
import { themeStyles, type Tokens } from '@tetris-elements/ui/theme';
import { paletteStyles } from './palette.styles.js';

/**
 * The colours of the `bib` rules. Those of `modern` are in `paletteStyles`.
 *
 * @cssprop --tetris-color-i - The I piece.
 * @cssprop --tetris-color-o - The O piece.
 * @cssprop --tetris-color-t - The T piece.
 * @cssprop --tetris-color-s - The S piece.
 * @cssprop --tetris-color-z - The Z piece.
 * @cssprop --tetris-color-j - The J piece.
 * @cssprop --tetris-color-l - The L piece.
 * @cssprop --tetris-color-x - A block of a start position that belongs to no piece.
 * @cssprop {<length-percentage>} --tetris-block-radius - The rounding of a block.
 * @cssprop {*} --tetris-block-shine - Background images over the colour of a block, or `none`.
 */
// prettier-ignore
export const BLOCK_TOKENS: Tokens = {
  //                bib        dark       contrast   retro
  'color-i':       ['#009fe3', '#35c3f5', '#00e5ff', '#4fd6c8'],
  'color-o':       ['#f49600', '#ffb02e', '#ffe600', '#ffd23f'],
  'color-t':       ['#e6007e', '#f54ba6', '#ff6bd6', '#d46be0'],
  'color-s':       ['#afca0b', '#c6de3a', '#ffffff', '#9be04a'],
  'color-z':       ['#e94d3d', '#ff6b5b', '#ff7a45', '#f2503c'],
  'color-j':       ['#9b7bff', '#a98fff', '#9aa4ff', '#5f86f5'],
  'color-l':       ['#3fa535', '#3fbf6b', '#3dff6e', '#f58b33'],
  'color-x':       ['#7d909b', '',        '#9c9c9c', '#86967c'],
  'block-radius':  ['18%',     '',        '0',       '0'],
  'block-shine':   [
    'linear-gradient(#fff6, #fff6) 50% 16% / 66% 11% no-repeat, linear-gradient(#0000 55%, #0002)',
    '',
    'none',
    'conic-gradient(from 45deg, #0002 25%, #0005 0 50%, #0000 0 75%, #fff6 0)',
  ],
};

/** An element that has a piece's letter as its class gets that piece's colour as `--_color`. */
const colorRules = [...'IOTSZJLX'].map((type) => `.${type}{--_color:var(--_color-${type.toLowerCase()})}`);

export const blockStyles = css`
  ${themeStyles(BLOCK_TOKENS)}

  .blocks {
    display: grid;
    /* The field is not mirrored in a right-to-left language. */
    direction: ltr;
    forced-color-adjust: none;
  }

  .blocks i {
    margin: 4%;
    border-radius: var(--_block-radius);
    background: var(--_block-shine), var(--_color);
  }

  ${unsafeCSS(colorRules.join(''))}
  ${paletteStyles}
`;
