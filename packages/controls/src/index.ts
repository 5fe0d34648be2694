import { define } from '@tetris-elements/page';
import { TetrisControls } from './controls.js';

export { TetrisControls };

define('tetris-controls', TetrisControls);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-controls': TetrisControls;
  }
}
