import { define } from '@tetris-elements/page';
import { TetrisBot } from './bot.js';

export { TetrisBot };

define('tetris-bot', TetrisBot);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-bot': TetrisBot;
  }
}
