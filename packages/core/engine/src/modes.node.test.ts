import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play } from '../test/player.js';
import { placeWell } from '../test/random-play.js';
import { nextDue, RULES_NAMES } from './index.js';

/** Left alone, these stack up slowly enough to last two minutes. */
const FLAT_PIECES = 'I'.repeat(20);
const ONE_LINE = 'XXX....XXX';

for (const rules of RULES_NAMES) {
  describe(`under the ${rules} rules`, () => {
    it('marathon goes on past 40 lines, until the top', () => {
      const player = play({ rules, queue: 'O'.repeat(125) });
      for (let piece = 0; piece < 125; piece++) placeWell(player);
      expect(player.round).to.include({ lines: 50, outcome: null });
      expect(player.wait(Infinity).round.outcome).to.eql({ won: false, reason: 'top-out' });
    });

    it('sprint is won with the 40th line, which stops the clock', () => {
      const player = play({ rules, mode: 'sprint', queue: 'O'.repeat(100) });
      for (let piece = 0; piece < 100; piece++) placeWell(player.wait(10));
      const outcome = { won: true, reason: 'goal' };
      expect(player.wait(5000).round).to.deep.include({ lines: 40, elapsed: 1000, outcome });
    });

    it('ultra is won by lasting two minutes', () => {
      const player = play({ rules, mode: 'ultra', queue: FLAT_PIECES }).wait(119_999);
      expect(player.round.outcome).to.be.null;
      expect(player.wait(9000).round).to.deep.include({
        elapsed: 120_000,
        outcome: { won: true, reason: 'time' },
      });
    });

    it('ultra is lost at the top', () => {
      const player = play({ rules, mode: 'ultra', startLevel: 20 }).wait(120_000);
      expect(player.round.outcome).to.eql({ won: false, reason: 'top-out' });
    });

    it('relaxed lets nothing fall or lock by itself', () => {
      const player = play({ rules, mode: 'relaxed', queue: 'O' }).wait(1e6);
      expect([player.top, nextDue(player.round)]).to.eql([0, null]);
      player.press('soft-drop').wait(1e6).tap('left', 3).tap('right', 7).tap('left', 7);
      expect([player.top, player.locks]).to.eql([18, []]);
    });

    it('relaxed locks on hard drop, or on a new soft-drop press that leaves the next piece alone', () => {
      const player = play({ rules, mode: 'relaxed' }).tap('hard-drop').press('soft-drop').wait(5000);
      expect(player.release('soft-drop').locks).to.have.length(1);
      expect(player.press('soft-drop').wait(5000).locks).to.have.length(2);
      expect(player.top).to.equal(0);
    });

    it('a puzzle is won at its goal, which replaces that of the mode, even with its last piece', () => {
      const player = play({
        rules,
        mode: 'sprint',
        queue: 'I',
        board: ONE_LINE,
        goalLines: 1,
        pieceLimit: 1,
      });
      expect(player.dropAt(3).round.outcome).to.eql({ won: true, reason: 'goal' });
    });

    it('a puzzle is lost when its pieces have locked', () => {
      const player = play({ rules, goalLines: 1, pieceLimit: 2 }).tap('hard-drop');
      expect(player.round.outcome).to.be.null;
      expect(player.tap('hard-drop').round.outcome).to.eql({ won: false, reason: 'piece-limit' });
    });

    it('a puzzle is won by a lock that also touches the top', () => {
      const board = ONE_LINE + ' ....X.....'.repeat(19);
      expect(play({ rules, queue: 'I', board, goalLines: 1 }).dropAt(3).round.outcome.won).to.be.true;
    });

    it('an ultra puzzle is lost when its time runs out', () => {
      const player = play({ rules, mode: 'ultra', queue: FLAT_PIECES, goalLines: 1 }).wait(120_000);
      expect(player.round.outcome).to.eql({ won: false, reason: 'time' });
    });
  });
}
