import { TetrisGame } from '@tetris-elements/game/without-bots';
import { define } from '@tetris-elements/ui/page';

export * from '@tetris-elements/board';
export * from '@tetris-elements/controls';
export * from '@tetris-elements/preview';
export * from '@tetris-elements/score';
export { TetrisGame };

define('tetris-game', TetrisGame);
