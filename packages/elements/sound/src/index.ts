import { define } from '@tetris-elements/ui/page';
import { TetrisSound } from './sound.js';

export { TetrisSound };
export { soundUrls, type SoundName, type SoundUrls } from './sound-urls.js';

define('tetris-sound', TetrisSound);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-sound': TetrisSound;
  }
}
