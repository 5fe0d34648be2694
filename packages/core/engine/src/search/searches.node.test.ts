import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Player } from '../../test/player.js';
import { forAll, rowsWithGap } from '../../test/random-play.js';
import { cellsOf, PIECE_TYPES, RULE_SETS, RULES_NAMES, startRound } from '../index.js';
import { placed } from '../stack.js';
import { bitRowsOf, withoutFullRows, withPiece } from './bit-rows.js';
import { shortestInputs } from './finesse.js';
import { landings } from './landings.js';
import { plainSearch } from './plain-search.js';
import { RouteSearch } from './route-search.js';

const QUARTER_TURNS = ['rotate-right', 'rotate-left'];

/** Rounds without gravity on a stack of up to so many rows. Rows with few blocks leave room for tucks and spins. */
function rounds(rules, maxLength) {
  const sparseRows = fc.string({ unit: fc.constantFrom(...'X..'), minLength: 9, maxLength: 9 });
  const row = fc.oneof(
    rowsWithGap,
    sparseRows.map((cells) => `${cells.slice(0, 5)}.${cells.slice(5)}`),
  );
  return fc
    .record({
      queue: fc.constantFrom('T', 'T', ...PIECE_TYPES),
      startBoard: fc.array(row, { maxLength, size: 'max' }),
    })
    .map((options) => startRound({ ...options, rules, mode: 'relaxed', repeat: null }))
    .filter(({ outcome }) => !outcome);
}

for (const rules of RULES_NAMES) {
  const { halfTurn, turnsWhileResting } = RULE_SETS[rules];
  const turns = halfTurn ? [...QUARTER_TURNS, 'rotate-180'] : QUARTER_TURNS;

  describe(`compared with the plain search under ${rules},`, () => {
    it('the route search finds the same placements, each with as few taps', () => {
      const summary = (found) =>
        found.map(({ cells, spin, actions }) => `${cells} ${spin} ${actions.length}`).sort();
      const search = new RouteSearch();
      forAll(15, [rounds(rules, 20)], (round) => {
        expect(summary(search.run(round, turns))).to.eql(summary(plainSearch(round, turns)));
      });
    });

    it('the landings have the same cells and spins, or are some of them where a piece cannot tuck', () => {
      forAll(20, [rounds(rules, 14)], (round) => {
        const plain = plainSearch(round, QUARTER_TURNS);
        const found = landings(bitRowsOf(round.stack), round.piece.type, turnsWhileResting);
        for (const { piece, spin } of found) {
          const spins = plain
            .filter(({ cells }) => `${cells}` === `${cellsOf(piece)}`)
            .map((each) => each.spin);
          // The landings count a spin by the last kick as a mini.
          expect(spins).to.contain.oneOf(spin === 'mini' ? ['mini', 'full'] : [spin]);
        }
        if (turnsWhileResting)
          expect(found).to.have.length(new Set(plain.map(({ cells }) => `${cells}`)).size);
      });
    });

    it('finesse needs as few presses as the shortest route that has no soft drop', () => {
      forAll(15, [rounds(rules, 18)], (round) => {
        const plain = plainSearch(round, turns);
        for (const placement of plain) {
          const { cells, spin, actions } = placement;
          const isShortest = plain.find((other) => `${other.cells}` === `${cells}`) === placement;
          if (spin || !isShortest || actions.includes('soft-drop')) continue;
          const inputs = shortestInputs(round, round.stack, { piece: { type: round.piece.type, cells } });
          expect(inputs).to.have.length(actions.length - 1);
          const player = [...inputs, 'hard-drop'].reduce(
            (before, action) => before.tap(action),
            new Player(round),
          );
          expect(player.locks[0].piece.cells).to.eql(cells);
        }
      });
    });
  });
}

describe('bit rows', () => {
  it('take a piece and clear rows as the stack does', () => {
    forAll(60, [rounds('modern', 18)], ({ stack, piece: { type } }) => {
      const rows = bitRowsOf(stack);
      for (const { piece } of landings(rows, type, true))
        expect(withoutFullRows(withPiece(rows, piece))).to.eql(
          bitRowsOf(placed(stack, type, cellsOf(piece)).stack),
        );
    });
  });
});
