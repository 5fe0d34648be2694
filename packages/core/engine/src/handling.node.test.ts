import { describe, it } from 'node:test';
import { expect } from 'chai';
import { modern, play } from '../test/player.js';

/** A wall beside the spawn, with a gap of two rows half way down. */
const WALL = `${'XXXX...... '.repeat(10)} XX........ XX........ ${'XXXX...... '.repeat(8)}`;

describe('a piece that is held against a wall', () => {
  for (const startLevel of [1, 5, 12, 20]) {
    for (const softDrop of [null, 'instant']) {
      it(`slips into a gap at level ${startLevel}, with soft drop at ${softDrop ?? 'its usual speed'}`, () => {
        const player = modern({ queue: 'O', board: WALL, startLevel }).input({
          type: 'soft-drop-speed',
          softDrop,
        });
        player.press('left').press('soft-drop');
        player.wait(60_000);
        expect(player.locks[0].piece.cells).to.eql([
          [2, 10],
          [3, 10],
          [2, 11],
          [3, 11],
        ]);
      });
    }
  }

  it('slips under the bib rules once the key repeats, and a short press at the wall stays ignored', () => {
    const held = play({ queue: 'O', board: WALL, startLevel: 10 }).press('left').wait(1000);
    expect([held.left, held.top]).to.eql([2, 10]);
    expect(play({ queue: 'O', board: WALL, startLevel: 15 }).press('left').wait(400).left).to.equal(4);
  });

  it('misses the gap under revision 2, as it did', () => {
    expect(
      modern({ queue: 'O', board: WALL, startLevel: 20, revision: 2 }).press('left').wait(400).left,
    ).to.equal(4);
  });
});

describe('an instant repeat', () => {
  const instant = () => modern({ queue: 'TI', mode: 'relaxed', repeat: { delay: 100, interval: 0 } });

  it('moves one column, and after the delay to the wall', () => {
    const player = instant().press('left').wait(99);
    expect(player.left).to.equal(2);
    expect(player.wait(1).left).to.equal(0);
  });

  it('keeps a turned piece and the next one at the wall, until it is released', () => {
    const player = instant().press('left').wait(100).tap('rotate-right');
    expect(player.left).to.equal(0);
    expect(player.tap('hard-drop').left).to.equal(0);
    expect(player.release('left').tap('rotate-right').left).to.equal(2);
  });

  it('does not wait once it is charged', () => {
    expect(instant().press('right').input({ type: 'charge' }).left).to.equal(7);
  });
});

describe('the speed of soft drop', () => {
  const rowsAfter = (rules, softDrop, time) =>
    play({ rules, queue: 'O' }).input({ type: 'soft-drop-speed', softDrop }).press('soft-drop').wait(time)
      .top;

  it('is a factor', () => {
    expect([2, 5, 40].map((factor) => rowsAfter('modern', factor, 400))).to.eql([1, 3, 17]);
    expect([2, null, 20].map((factor) => rowsAfter('bib', factor, 500))).to.eql([2, 6, 11]);
  });

  it('can be instant, which lands the piece and does not lock it', () => {
    const player = modern({ queue: 'O' })
      .input({ type: 'soft-drop-speed', softDrop: 'instant' })
      .press('soft-drop');
    expect(player.top).to.equal(18);
    expect(player.round).to.include({ lockedPieces: 0, score: 18 });
  });
});

describe('the half turn', () => {
  it('turns in place', () => {
    expect(modern({ queue: 'L' }).tap('rotate-180').topRows(3)).to.eql([
      '..........',
      '...###....',
      '...#......',
    ]);
  });

  it('kicks off the floor and off each wall', () => {
    expect(modern({ queue: 'T' }).land().tap('rotate-180').round.piece).to.include({ orientation: 2, y: 17 });
    const atWall = (turn, column) =>
      modern({ queue: 'T' }).tap(turn).slideTo(column).tap('rotate-180').round.piece;
    expect(atWall('rotate-right', 0)).to.include({ orientation: 3, x: 0 });
    expect(atWall('rotate-left', 8)).to.include({ orientation: 1, x: 7 });
  });

  it('kicks down from under a roof', () => {
    const player = modern({ queue: 'T', mode: 'relaxed', board: `.X........ ${'.......... '.repeat(4)}` });
    player.tap('rotate-180').tap('soft-drop', 15).slideTo(0).tap('rotate-180');
    expect(player.round.piece).to.include({ orientation: 0, x: 0, y: 16 });
  });

  it('is not in the bib rules', () => {
    expect(play({ queue: 'L' }).tap('rotate-180').applied).to.be.false;
  });
});

describe('an I that is kicked off the floor again and again', () => {
  function stall(options) {
    const player = play({ queue: 'I', ...options });
    for (let beat = 0; beat < 1000 && !player.locks.length; beat++) {
      while (player.round.piece.orientation === 0 && player.top < 18) player.tap('soft-drop');
      player.tap('rotate-right').tap('rotate-left').wait(50);
    }
    return player;
  }

  for (const rules of ['bib', 'modern']) {
    it(`locks under the ${rules} rules, though not in revision 2`, () => {
      expect(stall({ rules, revision: 2 }).locks).to.have.length(0);
      expect(stall({ rules }).locks).to.have.length(1);
    });
  }

  it('scores nothing for the rows that it falls again, even where it may stay', () => {
    expect(stall({ rules: 'modern', mode: 'relaxed' }).round.score).to.be.at.most(18);
    expect(stall({ rules: 'modern', mode: 'relaxed', revision: 2 }).round.score).to.be.above(100);
  });
});
