import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  applyInput,
  bitRowsOf,
  cellsOf,
  foresee,
  PIECE_TYPES,
  place,
  placements,
  startRound,
} from '@tetris-elements/engine';
import { forAll, sampling } from '../../engine/test/random-play.js';
import { solveRound } from './index.js';
import { movesOf } from './moves.js';

/** Tries every placement through the engine, without any shortcut that could be wrong. */
function fewestByTrial(round, halfTurns) {
  if (round.outcome) return round.outcome.won ? 0 : Infinity;
  const tried = placements(round, { halfTurns }).map((placement) =>
    fewestByTrial(foresee(round, placement).round, halfTurns),
  );
  return 1 + Math.min(...tried);
}

/** Full rows from which a random walk has taken so many cells. The gaps touch, and have overhangs. */
function boardOf(height, cells, walk) {
  const board = [...Array(height)].map(() => [...'XXXXXXXXXX']);
  let [x, y] = [walk[0] % 10, 0];
  for (const step of walk) {
    if (board[y][x] === 'X' && cells-- > 0) board[y][x] = '.';
    x = Math.min(9, Math.max(0, x + [1, -1, 0, 0][step % 4]));
    y = Math.min(height - 1, Math.max(0, y + [0, 0, 1, -1][step % 4]));
  }
  return board.map((row) => row.join('')).filter((row) => row.includes('.'));
}

const oneOf = fc.constantFrom;
const letters = (minLength, maxLength) => fc.string({ unit: oneOf(...PIECE_TYPES), minLength, maxLength });

const puzzles = fc.record({
  rules: oneOf('bib', 'modern'),
  mode: oneOf('relaxed', 'relaxed', 'relaxed', 'marathon', 'marathon', 'dig', 'versus'),
  seed: fc.nat(),
  queue: letters(0, 4),
  bag: fc.option(letters(1, 3), { freq: 2 }),
  goalFeat: oneOf(null, null, null, 'perfect-clear', 'perfect-clear', 'four', 't-spin'),
  pieces: oneOf(1, 2, 2, 3),
  height: oneOf(2, 2, 3, 3, 4),
  spareCells: oneOf(0, 0, 0, 1, 4),
  spareRows: oneOf(0, 0, 1, 2),
  rowsBelow: oneOf(0, 0, 0, 0, 0, 0, 11, 15),
  walk: fc.noBias(fc.array(fc.nat(19), { minLength: 60, maxLength: 60 })),
  taps: fc.array(oneOf('left', 'rotate-right', 'soft-drop', 'hold'), { maxLength: 2 }),
  rowsFallen: oneOf(0, 0, 0, 14, 16),
  halfTurns: fc.boolean(),
});

function roundOf({ rules, mode, seed, queue, bag, goalFeat, taps, rowsFallen, ...sizes }) {
  // With hold, three pieces have too many placements to try them all.
  const pieceLimit = Math.min(sizes.pieces, rules === 'bib' ? 3 : 2);
  const board = boardOf(sizes.height, 4 * pieceLimit - sizes.spareCells || 4, sizes.walk);
  const start = startRound({
    ...{ rules, mode, seed, queue, bag, pieceLimit },
    startBoard: [...board, ...Array(mode === 'dig' ? 0 : sizes.rowsBelow).fill('.XXXXXXXX.')],
    goalLines: Math.max(1, board.length - sizes.spareRows),
    goalFeat: goalFeat === 't-spin' && rules === 'bib' ? null : goalFeat,
  });
  const actions = [...Array(rowsFallen).fill('soft-drop'), ...taps];
  const inputs = actions.flatMap((action) => ['press', 'release'].map((type) => ({ type, action })));
  const round = inputs.reduce((before, input) => applyInput(before, input).round, start);
  return mode === 'versus' ? { ...round, waiting: '44' } : round;
}

describe('the solver’s answer', () => {
  it('agrees with trying everything, and wins when it is played', async () => {
    const seen = new Set();
    const agrees = fc.asyncProperty(fc.noBias(puzzles), async ({ halfTurns, ...puzzle }) => {
      const round = roundOf(puzzle);
      const fewest = fewestByTrial(round, halfTurns);
      seen.add(fewest);
      const answer = await solveRound(round, { halfTurns });
      if (fewest === Infinity) return void expect(answer.status).to.equal('impossible');
      expect(answer).to.include({ status: 'solved', fewest: true });
      expect(answer.steps).to.have.length(fewest);
      expect(answer.steps.reduce((before, step) => place(before, step).round, round).outcome.won).to.be.true;
    });
    await fc.assert(agrees, sampling(100));
    expect([...seen]).to.include.members([1, 2, 3, Infinity]);
  });
});

describe('the moves that the solver tries', () => {
  it('include every placement, with its spin', () => {
    const row = fc
      .string({ unit: oneOf('X', '.', '.'), minLength: 9, maxLength: 9 })
      .map((cells) => `${cells}.`);
    const board = fc.noBias(fc.array(fc.noBias(row), { minLength: 3, maxLength: 8 }));
    forAll(200, [oneOf('bib', 'modern'), board, fc.noBias(letters(2, 2))], (rules, startBoard, queue) => {
      const goalFeat = rules === 'modern' ? 't-spin' : null;
      const round = startRound({ rules, mode: 'relaxed', startBoard, queue, goalFeat });
      const textOf = ({ cells, spin, hold }) => `${cells.join(' ')} ${Boolean(spin)} ${hold}`;
      const moves = movesOf(round, bitRowsOf(round.stack), true);
      const tried = moves.map((move) => textOf({ ...move, cells: cellsOf(move.piece) }));
      expect(tried).to.include.members(placements(round).map(textOf));
    });
  });
});
