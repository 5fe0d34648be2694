import { fileUrl } from '../../test/e2e/site.js';
import { medianOf } from './stage.js';

const QUEUE = 'IOLJ';
const OPTIONS = { hold: false, halfTurns: false };

/**
 * The search that anybody would write first, for comparison.
 *
 * @param {typeof import('@tetris-elements/engine')} engine
 * @param {import('@tetris-elements/engine').Round} round
 * @returns {import('@tetris-elements/engine').Piece[]} One resting piece for each place.
 */
function plainSearch({ cellsOf, fits, turned }, { stack, piece: start }) {
  const keyOf = ({ x, y, orientation }) => `${x},${y},${orientation}`;
  const poses = new Map([[keyOf(start), start]]);
  const places = new Map();
  for (const piece of poses.values()) {
    const { x, y } = piece;
    const moved = [
      { ...piece, x: x - 1 },
      { ...piece, x: x + 1 },
      { ...piece, y: y + 1 },
    ];
    for (const next of [...moved, turned(stack, piece, 1)?.piece, turned(stack, piece, -1)?.piece]) {
      if (next && fits(stack, next) && !poses.has(keyOf(next))) poses.set(keyOf(next), next);
    }
    if (!fits(stack, piece, 0, 1)) places.set(cellsOf(piece).join(), piece);
  }
  return [...places.values()];
}

/** Counts the sequences of places for four pieces from an empty field, with `placements` and with a plain search. */
export async function placements(_stage, runs) {
  const engine = await import(fileUrl('lib/engine.js'));
  const searches = {
    placements: {
      find: (round) => engine.placements(round, OPTIONS),
      play: (round, placement) => engine.place(round, placement).round,
    },
    'plain search': {
      find: (round) => plainSearch(engine, round),
      play: (round, piece) =>
        engine.applyInput({ ...round, piece }, { type: 'press', action: 'hard-drop' }).round,
    },
  };
  const [counts, times] = [{}, {}];
  for (const [name, { find, play }] of Object.entries(searches)) {
    const count = (round, depth) =>
      depth === 1
        ? find(round).length
        : find(round).reduce((sum, each) => sum + count(play(round, each), depth - 1), 0);
    times[name] = await medianOf(runs, () => {
      const began = performance.now();
      counts[name] = count(
        engine.startRound({ rules: 'modern', mode: 'relaxed', queue: QUEUE }),
        QUEUE.length,
      );
      return performance.now() - began;
    });
  }
  return { [`sequences of places for ${QUEUE}`]: counts, 'milliseconds to count them, in Node': times };
}
