import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play } from '../test/player.js';
import { place, placements, shownGoalOf, startRound } from './index.js';

const WON = { won: true, reason: 'goal' };
const WELL = ' XXXXXXXXX.';
const SLOT = `
  XXXX......
  XXX...XXXX
  XXXX.XXXXX`;

const puzzle = (goalFeat, options) => play({ mode: 'relaxed', goalFeat, ...options });

describe('a puzzle with a feat', () => {
  for (const rules of ['bib', 'modern']) {
    it(`is won by four rows at once, and not by three, under the ${rules} rules`, () => {
      const outcomeWith = (rows) =>
        puzzle('four', { rules, queue: 'I', board: WELL.repeat(rows) }).dropUprightAt(9).round.outcome;
      expect([outcomeWith(4), outcomeWith(3)]).to.eql([WON, null]);
    });

    it(`is won by a perfect clear, and not while a block is left, under the ${rules} rules`, () => {
      const outcomeOn = (board) =>
        puzzle('perfect-clear', { rules, queue: 'I', board }).dropAt(3).round.outcome;
      expect([outcomeOn('XXX....XXX'), outcomeOn('X......... XXX....XXX')]).to.eql([WON, null]);
    });
  }

  it('is won by a T-spin only if that clears a row', () => {
    const winsOn = (board) => {
      const { round } = puzzle('t-spin', { rules: 'modern', queue: 'T', board });
      const spins = placements(round, { hold: false }).filter(({ spin }) => spin);
      expect(spins).to.not.be.empty;
      return spins.some((spin) => place(round, spin).round.outcome?.won);
    };
    expect([winsOn(SLOT), winsOn(SLOT.replace(/X$/gm, '.'))]).to.eql([true, false]);
  });

  it('is won once each goal has been met, in either order', () => {
    const featFirst = puzzle('four', { queue: 'II', board: `${WELL.repeat(4)} XXX....XXX`, goalLines: 5 });
    expect(featFirst.dropUprightAt(9).round).to.include({ featDone: true, outcome: null });
    expect(featFirst.dropAt(3).round.outcome).to.eql(WON);
    const linesFirst = puzzle('four', { queue: 'II', board: `XXX....XXX ${WELL.repeat(4)}`, goalLines: 1 });
    expect(linesFirst.dropAt(3).round).to.include({ lines: 1, outcome: null });
    expect(linesFirst.dropUprightAt(9).round.outcome).to.eql(WON);
  });

  it('shows a goal in lines only where the feat leaves some to clear', () => {
    const shown = (goalFeat, goalLines) =>
      shownGoalOf(puzzle(goalFeat, { rules: 'modern', board: WELL.repeat(3), goalLines }).round.setup);
    expect([shown('perfect-clear', 1), shown('perfect-clear', 3), shown('perfect-clear', 4)]).to.eql([
      null,
      null,
      4,
    ]);
    expect([
      shown('four', 4),
      shown('four', 5),
      shown('t-spin', 1),
      shown('t-spin', 2),
      shown(null, 1),
    ]).to.eql([null, 5, null, 2, 1]);
  });

  it('replaces the goal of the mode', () => {
    const sprint = puzzle('four', { mode: 'sprint', queue: 'I', board: WELL.repeat(4) });
    expect(sprint.dropUprightAt(9).round.outcome).to.eql(WON);
    const ultra = puzzle('four', { mode: 'ultra', queue: 'I'.repeat(20) });
    expect(ultra.wait(120_000).round.outcome).to.eql({ won: false, reason: 'time' });
  });

  it('cannot ask for a T-spin where none counts, nor for an unknown feat', () => {
    for (const goalFeat of ['t-spin', 'five'])
      expect(() => startRound({ goalFeat })).to.throw(RangeError, 'goalFeat');
  });
});
