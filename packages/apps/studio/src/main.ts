import { define } from '@tetris-elements/ui/page';
import { TetrisStudio } from './studio.js';

define('tetris-studio', TetrisStudio);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio': TetrisStudio;
  }
}
