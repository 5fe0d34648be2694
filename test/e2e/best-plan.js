import { viewOf } from 'tetris-elements/bots';
import { startRound } from 'tetris-elements/engine';
import bot from '../../demo/bot.js';

/** The actions that the demo's bot advises for a game's state, whose piece has just entered. It never holds. */
export function bestPlan({ rules, board, piece }) {
  return bot(viewOf(startRound({ rules, startBoard: board, queue: piece.type, pieceLimit: 1 }))).actions;
}
