export * from '@tetris-elements/announcer';
export * from '@tetris-elements/board';
export * from '@tetris-elements/controls';
export * from '@tetris-elements/game';
export * from '@tetris-elements/preview';
export * from '@tetris-elements/replay';
export * from '@tetris-elements/score';
export * from './index.js';
