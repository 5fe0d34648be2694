import { WIDTH } from 'tetris-elements/engine';
import { say } from './site/language.js';

const CELLS_OF_A_PIECE = 4;

/**
 * @param {string[]} rows
 * @param {number} goal
 * @returns {number} How many pieces the goal takes if each of their cells fills a gap in the fullest rows.
 */
function fewestPieces(rows, goal) {
  const gaps = rows.map((row) => row.replaceAll('X', '').length).sort((a, b) => a - b);
  const cells =
    gaps.slice(0, goal).reduce((sum, gap) => sum + gap, 0) + WIDTH * Math.max(0, goal - rows.length);
  return Math.ceil(cells / CELLS_OF_A_PIECE);
}

/**
 * @param {{rows: string[], queue: string, goal: number, limit: number}} puzzle `limit` is Infinity if there is none.
 * @returns {string} What its author should know before handing it out.
 */
export function adviceOn({ rows, queue, goal, limit }) {
  const needed = fewestPieces(rows, goal);
  if (needed > limit) {
    return say(
      `This cannot be won: the goal takes at least ${needed} pieces, and the limit is ${limit}.`,
      `Das ist nicht zu schaffen: Das Ziel braucht mindestens ${needed} Figuren, das Limit ist ${limit}.`,
    );
  }
  if (queue.length >= limit) {
    return say(
      'Every player gets these pieces and no others.',
      'Alle bekommen diese Figuren und keine anderen.',
    );
  }
  return say(
    'Further pieces follow yours, the same ones for every player.',
    'Nach deinen Figuren kommen weitere, für alle dieselben.',
  );
}
