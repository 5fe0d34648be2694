import { describe, it } from 'node:test';
import { expect } from 'chai';
import { modern, play, rows } from '../test/player.js';
import { gravityAt, levelOf, nextOf } from './index.js';

/** Moves left and right, 400 ms before each move. */
function wiggle(player, moves) {
  for (let move = 0; move < moves; move++) player.wait(400).tap(move % 2 ? 'left' : 'right');
  return player;
}

describe('the modern rules', () => {
  it('show three previews', () => {
    expect(nextOf(modern({ queue: 'SZJLT' }).round)).to.eql(['Z', 'J', 'L']);
  });

  it('hold once a lock, and return the piece as it spawns', () => {
    const player = modern({ queue: 'TOI' }).tap('rotate-right').tap('left').wait(3000).tap('hold');
    expect([player.round.hold, player.round.piece.type]).to.eql(['T', 'O']);
    expect([player.tap('hold').applied, player.round.piece.type]).to.eql([false, 'O']);
    expect(player.tap('hard-drop').tap('hold').topRows(2)).to.eql(rows('....#..... ...###....'));
    expect(player.round.hold).to.equal('I');
  });

  it('follow the gravity formula, which stops at level 20', () => {
    for (let level = 1; level <= 20; level++) {
      expect(gravityAt(level)).to.be.closeTo(1000 * (0.8 - (level - 1) * 0.007) ** (level - 1), 1e-9);
    }
    expect(gravityAt(200)).to.equal(gravityAt(20));
    expect(modern({ queue: 'I', startLevel: 20 }).wait(5).top).to.equal(10);
  });

  it('rise a level and speed up every ten lines, also past 20', () => {
    const clearTwelve = (startLevel) => {
      const player = modern({ queue: 'IIIO', startLevel, board: '.XXXXXXXXX '.repeat(12) });
      return { player, levels: [1, 2, 3].map(() => levelOf(player.dropUprightAt(0).round)) };
    };
    expect(clearTwelve(20).levels).to.eql([20, 20, 21]);
    const { player, levels } = clearTwelve(1);
    expect(levels).to.eql([1, 1, 2]);
    expect(player.wait(794).top).to.equal(1);
  });

  it('soft drop one row at once, then at 20 times gravity, and carry over to the next piece', () => {
    const player = modern({ queue: 'OO' }).press('soft-drop');
    expect([0, 49, 1, 100].map((time) => player.wait(time).top)).to.eql([1, 1, 2, 4]);
    expect(player.wait(700 + 500).locks).to.have.length(1);
    expect(player.wait(150).top).to.equal(3);
  });

  it('restart the lock delay on a move or a turn', () => {
    for (const action of ['left', 'rotate-right']) {
      const player = modern({ queue: 'O' }).land().wait(400).tap(action);
      expect(player.wait(499).locks).to.be.empty;
      expect(player.wait(1).locks).to.have.length(1);
    }
  });

  it('do not restart it on a move that fails', () => {
    expect(modern({ queue: 'O' }).slideTo(0).land().wait(400).tap('left').wait(100).locks).to.have.length(1);
  });

  it('lock stall: restart it 15 times, and lock on any contact after that', () => {
    const spent = () => wiggle(modern({ queue: 'O' }).land(), 15);
    expect(spent().wait(499).locks).to.be.empty;
    expect(spent().wait(500).locks).to.have.length(1);
    expect(spent().tap('left').locks).to.have.length(1);
  });

  it('renew the count on a new lowest row', () => {
    const player = wiggle(modern({ queue: 'O', board: '...XXX....' }).land(), 14).tap('right');
    expect(player.round.lockRestarts).to.equal(15);
    expect(wiggle(player.tap('right').land(), 15).locks).to.be.empty;
  });

  it('lock stall: lock a piece that keeps turning at a wall, under either rules', () => {
    for (const rules of ['bib', 'modern']) {
      for (const queue of 'IOTSZJL') {
        for (const pause of [40, 130, 450]) {
          const player = play({ rules, queue }).press('left');
          while (!player.locks.length && player.round.elapsed < 60_000)
            player.tap('rotate-right').wait(pause);
          expect(player.locks, `${rules}, ${queue}, every ${pause} ms`).to.have.length(1);
        }
      }
    }
  });

  it('end when a piece locks wholly above the field, and not when it only touches the edge', () => {
    const outcomeOn = (height) =>
      modern({ queue: 'OI', board: '....XX.... '.repeat(height) }).tap('hard-drop').round.outcome;
    expect([19, 20].map(outcomeOn)).to.eql([null, { won: false, reason: 'top-out' }]);
    const aside = modern({ queue: 'O', board: 'XXXXXX.... '.repeat(20) }).dropAt(0);
    expect(aside.round.outcome.reason).to.equal('top-out');
  });

  it('keep blocks above the field, which come down with a clear', () => {
    const player = modern({ queue: 'OI', board: 'XXXXXXXXX. '.repeat(19) }).dropAt(0);
    expect(player.round.stack).to.have.length(21);
    player.tap('rotate-right').dropAt(9);
    expect(player.round.stack).to.have.length(17);
    expect(player.round.stack.slice(0, 2)).to.eql(rows('OO........ OO........'));
  });
});
