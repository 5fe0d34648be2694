import { readFileSync } from 'node:fs';
import { fileUrl } from '../../test/e2e/site.js';
import { notingPauses } from './pauses.js';
import { medianOf } from './stage.js';

const COUNT = 200;

/**
 * Puzzles of two to six pieces, which have to fill a gap of two to four rows exactly.
 *
 * @param {typeof import('@tetris-elements/engine')} engine
 * @returns {import('@tetris-elements/engine').RoundOptions[]}
 */
function ownPuzzles({ startRound }) {
  return Array.from({ length: COUNT }, (_, seed) => {
    const pieceLimit = 2 + (seed % 5);
    const goalLines = Math.max(Math.ceil(pieceLimit / 2), 2 + (seed % 3));
    /** @param {number} row */
    const gapOf = (row) => Math.floor((4 * pieceLimit + goalLines - 1 - row) / goalLines);
    const startBoard = Array.from({ length: goalLines }, (_, row) => '.'.repeat(gapOf(row)).padEnd(10, 'X'));
    const dealt = startRound({ rules: 'modern', seed });
    const queue = (dealt.piece.type + dealt.upcoming).slice(0, pieceLimit + 1);
    return { startBoard, queue, goalLines, pieceLimit };
  });
}

/** Decides 200 puzzles under `modern`, with hold. `PUZZLES` names a file of others, with the options of one on each line. */
export async function solver(_stage, runs) {
  const { solve } = await import(fileUrl('lib/solver.js'));
  const puzzles = process.env.PUZZLES
    ? readFileSync(process.env.PUZZLES, 'utf8').trim().split('\n').map(JSON.parse)
    : ownPuzzles(await import(fileUrl('lib/engine.js')));
  const row = {};
  const pauses = [];
  row.ms = await medianOf(runs, async () => {
    Object.assign(row, { solved: 0, impossible: 0, unknown: 0 });
    const began = performance.now();
    for (const puzzle of puzzles) {
      const answer = () => solve({ rules: 'modern', mode: 'relaxed', ...puzzle }, { halfTurns: false });
      row[(await notingPauses(answer, pauses)).status]++;
    }
    return performance.now() - began;
  });
  return {
    [`${puzzles.length} puzzles, in Node`]: { ...row, 'longest slice, ms': Math.ceil(Math.max(...pauses)) },
  };
}
