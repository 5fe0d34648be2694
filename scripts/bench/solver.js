import { readFileSync } from 'node:fs';
import { fileUrl } from '../../test/e2e/site.js';
import { notingPauses } from './pauses.js';
import { medianOf } from './stage.js';

const PUZZLE_COUNT = 200;
const PERFECT_CLEAR_COUNT = 30;

/** Ten pieces for which `bib` has no perfect clear. Proving that takes longer than finding one. */
const HARD_QUEUES = ['LSTOZIJOTS', 'TLJSOZILOS', 'STZLIJOLSO'];

/** @typedef {import('@tetris-elements/engine').RoundOptions & { solvable?: boolean }} Puzzle */

/**
 * Puzzles of two to six pieces, which have to fill a gap of two to four rows exactly.
 *
 * @param {typeof import('@tetris-elements/engine')} engine
 * @returns {Puzzle[]}
 */
function ownPuzzles({ startRound }) {
  return Array.from({ length: PUZZLE_COUNT }, (_, seed) => {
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

/**
 * Perfect clears of ten pieces from an empty field. The pieces come from bags of seven, and hold gets one more.
 *
 * @param {typeof import('@tetris-elements/engine')} engine
 * @param {'bib' | 'modern'} rules
 * @returns {Puzzle[]}
 */
function perfectClears({ startRound }, rules) {
  /** @param {number} seed */
  const bagOf = (seed) => {
    const { piece, upcoming } = startRound({ rules: 'modern', seed });
    return (piece.type + upcoming).slice(0, 7);
  };
  const queues = Array.from({ length: PERFECT_CLEAR_COUNT }, (_, seed) =>
    (bagOf(2 * seed) + bagOf(2 * seed + 1)).slice(0, rules === 'bib' ? 10 : 11),
  );
  if (rules === 'bib') queues.push(...HARD_QUEUES);
  return queues.map((queue) => ({ rules, queue, goalFeat: 'perfect-clear', pieceLimit: 10 }));
}

/**
 * Decides each puzzle, and gives the table's row. It throws if an answer contradicts a puzzle's `solvable`.
 *
 * @param {typeof import('@tetris-elements/solver').solve} solve
 * @param {Puzzle[]} puzzles
 * @param {number} runs
 */
async function measure(solve, puzzles, runs) {
  const counts = { solved: 0, impossible: 0, unknown: 0 };
  const pauses = [];
  let slowest = 0;
  const cpu = await medianOf(runs, async () => {
    Object.assign(counts, { solved: 0, impossible: 0, unknown: 0 });
    const before = process.cpuUsage();
    for (const { solvable, ...puzzle } of puzzles) {
      const began = performance.now();
      const answer = () => solve({ rules: 'modern', mode: 'relaxed', ...puzzle }, { halfTurns: false });
      const { status } = await notingPauses(answer, pauses);
      slowest = Math.max(slowest, performance.now() - began);
      counts[status]++;
      if (status !== 'unknown' && solvable === (status === 'impossible'))
        throw new Error(`The solver wrongly answers "${status}" to ${JSON.stringify(puzzle)}.`);
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return {
    ...counts,
    'CPU, ms': cpu,
    'slowest, ms': Math.ceil(slowest),
    'longest slice, ms': Math.ceil(pauses.reduce((longest, pause) => Math.max(longest, pause))),
  };
}

/** Decides puzzles and perfect clears in Node. `PUZZLES` names a file of others, with the options of one on each line. */
export async function solver(_stage, runs) {
  const { solve } = await import(fileUrl('lib/solver.js'));
  const engine = await import(fileUrl('lib/engine.js'));
  const file = process.env.PUZZLES;
  const sets = file
    ? { 'puzzles from the file': readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse) }
    : {
        'puzzles, modern': ownPuzzles(engine),
        'perfect clears, modern': perfectClears(engine, 'modern'),
        'perfect clears, bib': perfectClears(engine, 'bib'),
      };
  const table = {};
  for (const [name, puzzles] of Object.entries(sets))
    table[`${puzzles.length} ${name}`] = await measure(solve, puzzles, runs);
  return table;
}
