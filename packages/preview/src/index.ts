import { define } from '@tetris-elements/ui/define';
import { TetrisPreview } from './preview.js';

export { TetrisPreview };

define('tetris-preview', TetrisPreview);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-preview': TetrisPreview;
  }
}
