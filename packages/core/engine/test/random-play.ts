import fc from 'fast-check';
import {
  ACTIONS,
  cellsOf,
  dropped,
  fits,
  HELD_ACTIONS,
  MODE_NAMES,
  RULES_NAMES,
  WIDTH,
} from '../src/index.js';
import { isFilled } from '../src/stack.js';

/** The seed and the effort of every property and fuzz test. `npm run stress` sets its own. */
const { seed, effort } = JSON.parse(
  globalThis.process?.env.FUZZ ?? globalThis.FUZZ ?? '{ "seed": 1984, "effort": 1 }',
);

/** What `fc.assert` needs for this many seeded samples. */
export const sampling = (runs) => ({ seed, numRuns: runs * effort });

/** Checks that `test` passes for `runs` seeded samples of the arbitraries. */
export function forAll(runs, arbitraries, test) {
  const property = fc.property(...arbitraries, (...values) => void test(...values));
  fc.assert(property, sampling(runs));
}

const between = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, arbitrary);
const repeats = fc.option(
  fc.record({ delay: between(50, 1000), interval: fc.oneof(fc.constant(0), between(1, 500)) }),
);
const softDrops = fc.oneof(fc.constantFrom(null, 'instant'), between(2, 40));
export const rowsWithGap = fc
  .tuple(fc.string({ unit: fc.constantFrom(...'XXX.'), minLength: 9, maxLength: 9 }), between(0, 9))
  .map(([cells, gap]) => `${cells.slice(0, gap)}.${cells.slice(gap)}`);

/** Options for `startRound`: every rule set and mode, puzzles too. */
export const setups = fc.record({
  rules: fc.constantFrom(...RULES_NAMES),
  mode: fc.constantFrom(...MODE_NAMES),
  seed: between(0, 2 ** 32 - 1),
  startLevel: fc.oneof(fc.constant(1), between(1, 20)),
  queue: sometimes(fc.string({ unit: fc.constantFrom(...'TTTIOSZJL'), maxLength: 30, size: 'max' })),
  startBoard: sometimes(fc.array(rowsWithGap, { maxLength: 20, size: 'max' })),
  goalFeat: sometimes(fc.constantFrom('four', 'perfect-clear')),
  goalLines: sometimes(between(1, 8)),
  pieceLimit: sometimes(between(1, 40)),
  repeat: sometimes(repeats),
});

/** Any fields of a variant, with short bags and extreme numbers among them. */
export const variants = fc.record(
  {
    bag: fc.oneof(
      ...[3, 100].map((maxLength) =>
        fc.string({ unit: fc.constantFrom(...'IOTSZJL'), minLength: 1, maxLength, size: 'max' }),
      ),
    ),
    linePoints: fc.array(fc.oneof(between(0, 3), between(0, 1_000_000)), { minLength: 4, maxLength: 4 }),
    fallTimes: fc.array(fc.oneof(between(1, 3), between(1, 1000), between(1, 60_000)), {
      minLength: 1,
      maxLength: 30,
    }),
  },
  { requiredKeys: [] },
);

const moves = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...ACTIONS).map((action) => ({ type: 'press', action })) },
  { weight: 5, arbitrary: fc.constantFrom(...HELD_ACTIONS).map((action) => ({ type: 'release', action })) },
  { weight: 5, arbitrary: fc.oneof(between(1, 120), between(1, 600), between(1, 6000)) },
  { weight: 5, arbitrary: fc.constant('place') },
  { weight: 1, arbitrary: repeats.map((repeat) => ({ type: 'repeat', repeat })) },
  { weight: 1, arbitrary: softDrops.map((softDrop) => ({ type: 'soft-drop-speed', softDrop })) },
  { weight: 1, arbitrary: fc.constant({ type: 'charge' }) },
);

/** Lists of moves: inputs, milliseconds to wait, and good placements, without which no line would clear. */
export const scripts = fc.array(moves, { maxLength: 150, size: 'max' });

const wells = fc
  .tuple(between(4, 14), between(0, 9))
  .map(([height, gap]) => Array(height).fill(`${'X'.repeat(gap)}.`.padEnd(WIDTH, 'X')));

/** Matches with a well and many an I, so that both sides attack. */
export const matchSetups = fc.record({
  rules: fc.constantFrom(...RULES_NAMES),
  mode: fc.constant('versus'),
  seed: between(0, 2 ** 32 - 1),
  startLevel: fc.oneof(fc.constant(1), between(1, 20)),
  queue: fc.string({ unit: fc.constantFrom(...'IIIIIOJLT'), maxLength: 30, size: 'max' }),
  startBoard: wells,
  pieceLimit: sometimes(between(1, 40)),
});

const matchMoves = fc.oneof(
  { weight: 30, arbitrary: moves },
  { weight: 50, arbitrary: fc.constant('place') },
  { weight: 1, arbitrary: fc.constant({ type: 'resign' }) },
);
export const matchScripts = fc.array(
  fc.oneof(
    matchMoves,
    matchMoves.map((move) => ({ byRival: move })),
  ),
  { maxLength: 100, size: 'max' },
);

/** The same script, with each wait cut into steps of at most `slice` milliseconds. */
export function sliced(script, slice) {
  const stepsOf = (wait) => [...Array(Math.floor(wait / slice)).fill(slice), wait % slice];
  return script.flatMap((move) => (typeof move === 'number' ? stepsOf(move) : [move]));
}

export function perform(player, script) {
  for (const move of script) {
    if (move.byRival) perform(player.rival, [move.byRival]);
    else if (move === 'place') placeWell(player);
    else if (typeof move === 'number') player.wait(move);
    else player.input(move);
  }
  return player;
}

/** Drops the piece as low as it goes without covering a hole. It takes `pause` milliseconds after a tap. */
export function placeWell(player, pause = 0) {
  const { stack, piece, lockedPieces } = player.round;
  if (!piece) return;
  let best = { value: -Infinity };
  for (let turns = 0; turns < 4; turns++) {
    for (let x = -2; x < WIDTH; x++) {
      const start = { ...piece, x, orientation: (piece.orientation + turns) % 4 };
      const value = fits(stack, start) ? rate(stack, cellsOf(dropped(stack, start))) : -Infinity;
      if (value > best.value) best = { value, turns, columns: x - piece.x };
    }
  }
  const slides = Array(Math.abs(best.columns)).fill(best.columns < 0 ? 'left' : 'right');
  for (const action of [...Array(best.turns).fill('rotate-right'), ...slides, 'hard-drop']) {
    if (player.round.lockedPieces === lockedPieces) player.tap(action).wait(pause);
  }
}

function rate(stack, cells) {
  const isOpen = (x, y) => !isFilled(stack, x, y) && !cells.some((cell) => cell[0] === x && cell[1] === y);
  return cells.reduce((value, [x, y]) => value + y - (isOpen(x, y + 1) ? 8 : 0), 0);
}
