import { define } from '@tetris-elements/ui/page';
import { TetrisSound } from './sound.js';

export { TetrisSound };

define('tetris-sound', TetrisSound);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-sound': TetrisSound;
  }
}
