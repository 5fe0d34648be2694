import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { blocksIn, play } from '../test/player.js';
import { forAll, matchScripts, matchSetups, perform, sliced } from '../test/random-play.js';
import { applyInput, nextDue } from './index.js';

/** Both sides have a well on the right, of this depth. */
const match = (queue, depth, options) =>
  play({
    rules: 'modern',
    mode: 'versus',
    seed: 'match',
    queue,
    board: `X......... ${'XXXXXXXXX. '.repeat(depth)}`,
    ...options,
  });

describe('in a match', () => {
  it('both sides get the same pieces, whoever is faster', () => {
    const player = play({ rules: 'modern', mode: 'versus', seed: 7 });
    const typesOf = (side) =>
      [0, 3, 6, 0, 3, 6, 0, 3, 6].map((column) => side.dropAt(column).round.piece.type).join('');
    expect(typesOf(player.rival)).to.equal(typesOf(player));
  });

  it('an attack waits, and rises with one gap when a piece locks without a clear', () => {
    const player = match('IO', 4);
    player.rival.dropUprightAt(9);
    expect(player.round.waiting).to.have.length(4);
    expect(player.happenings).to.deep.include({ type: 'attack', rows: 4, incoming: true });
    expect(player.round.stack).to.have.length(5);

    const risen = player.dropAt(2).round.stack.slice(-4);
    expect(player.locks.at(-1).risen).to.equal(4);
    expect(risen[0]).to.match(/^X*\.X*$/);
    expect(risen).to.eql(Array(4).fill(risen[0]));
    expect(player.round.waiting).to.be.empty;
  });

  it('an attack first cancels what waits, and only the rest is sent', () => {
    const player = match('IIO', 8);
    player.rival.dropUprightAt(9);
    player.dropUprightAt(9);
    expect([player.round.waiting, player.round.rival.waiting]).to.eql(['', '']);
    // Four rows and back-to-back.
    expect(player.dropUprightAt(9).round.rival.waiting).to.have.length(5);
  });

  it('nothing rises at a clear, and at most eight rows at once', () => {
    const player = match('IIIO', 1);
    player.round = { ...player.round, waiting: '3'.repeat(11), received: 11 };
    expect(player.dropUprightAt(9).round.waiting).to.have.length(11);
    expect(player.dropAt(2).round.waiting).to.have.length(3);
    expect(player.dropAt(2).round).to.include({ waiting: '', risen: 11 });
  });

  it('a block that garbage pushes out of the field loses, and the other side has won', () => {
    const player = match('IO', 16);
    player.rival.dropUprightAt(9);
    const { outcome, rival } = player.dropAt(2).round;
    expect(outcome).to.eql({ won: false, reason: 'top-out' });
    expect(rival.outcome).to.eql({ won: true, reason: 'knockout' });
  });

  it('gravity applies to the opponent, and its top-out is the player’s win', () => {
    const player = play({ mode: 'versus', queue: 'O'.repeat(12) });
    player.rival.tap('hard-drop', 9);
    expect(player.wait(Infinity).round.outcome).to.eql({ won: true, reason: 'knockout' });
    expect(player.round.elapsed).to.equal(player.round.rival.elapsed).and.be.within(1, 5000);
  });

  it('whoever resigns has lost, and the piece limit is a draw', () => {
    const endOf = ({ round }) => [round.outcome, round.rival.outcome].map(Object.values).join(' ');
    const resign = { type: 'resign' };
    expect(endOf(match('O', 4).input(resign))).to.equal('false,resigned true,knockout');
    expect(endOf(match('O', 4).input({ type: 'rival', input: resign }))).to.equal(
      'true,knockout false,resigned',
    );
    expect(endOf(match('O', 4, { pieceLimit: 1 }).dropAt(2))).to.equal('false,piece-limit false,piece-limit');
  });

  it('the round is due when the opponent’s piece is', () => {
    const player = play({ mode: 'versus' });
    const alone = nextDue(player.round);
    player.rival.land();
    expect(nextDue(player.round)).to.equal(500).and.be.below(alone);
  });
});

describe('outside a match', () => {
  it('an opponent’s input changes nothing', () => {
    const { round } = play();
    const input = { type: 'rival', input: { type: 'press', action: 'hard-drop' } };
    expect(applyInput(round, input).round).to.equal(round);
  });
});

describe('in any match', () => {
  it('garbage is conserved: each row of an attack cancels one, waits, or has risen', () => {
    const seen = { cancelled: 0, risen: 0, sent: 0 };
    forAll(200, [matchSetups, matchScripts], (setup, script) => {
      const player = play(setup);
      for (const move of script) {
        const { round } = perform(player, [move]);
        const attacks = player.locks.reduce((sum, lock) => sum + lock.attack, 0);
        const cancelled = round.received - round.risen - round.waiting.length;
        expect(cancelled).to.be.at.least(0);
        expect(attacks).to.equal(cancelled + round.rival.received);
        for (const side of [round, round.rival]) {
          const blocks = blocksIn(setup.startBoard) + 4 * side.lockedPieces + 9 * side.risen;
          expect(blocksIn(side.stack)).to.equal(blocks - 10 * side.lines);
        }
        if (round.outcome) break;
      }
      const { received, risen, waiting, rival } = player.round;
      seen.cancelled += received - risen - waiting.length;
      seen.risen += risen;
      seen.sent += rival.received;
    });
    for (const [name, rows] of Object.entries(seen)) expect(rows, name).to.be.above(100);
  });

  it('the two sides are treated the same', () => {
    const tally = ({ stack, waiting, received, risen, outcome }) => ({
      stack,
      waiting,
      received,
      risen,
      outcome,
    });
    forAll(100, [matchSetups, fc.array(fc.boolean(), { maxLength: 60, size: 'max' })], (setup, turns) => {
      const playedBy = (first) =>
        perform(
          play({ ...setup, pieceLimit: null }),
          turns.map((turn) => (turn === first ? 'place' : { byRival: 'place' })),
        ).round;
      const [one, swapped] = [playedBy(true), playedBy(false)];
      expect([one, one.rival].map(tally)).to.eql([swapped.rival, swapped].map(tally));
    });
  });

  it('it does not matter how time is sliced', () => {
    forAll(100, [matchSetups, matchScripts, fc.integer({ min: 1, max: 200 })], (setup, script, slice) => {
      expect(perform(play(setup), sliced(script, slice))).to.eql(perform(play(setup), script));
    });
  });
});
