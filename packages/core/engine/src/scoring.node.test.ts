import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play } from '../test/player.js';

const modern = (queue, board, options) => play({ rules: 'modern', queue, board, ...options });
const points = (player) => player.locks.map((lock) => lock.points);

/** Rows that an upright I at the left wall fills. */
const well = (depth) => '.XXXXXXXXX '.repeat(depth);
const RUBBLE = ' X.X.X.X.X. ';

/** Lowers a T that points right into columns 1 and 2, and turns it to point down. */
const spinDown = (player) =>
  player.tap('rotate-right').slideTo(1).land().tap('rotate-right').tap('hard-drop');

describe('modern scoring', () => {
  it('gives 100, 300, 500 and 800 for one to four lines, times the level', () => {
    for (const startLevel of [1, 7]) {
      const clear = (lines) => points(modern('I', well(lines) + RUBBLE, { startLevel }).dropUprightAt(0))[0];
      expect([1, 2, 3, 4].map(clear)).to.eql([100, 300, 500, 800].map((base) => base * startLevel));
    }
  });

  for (const [lines, expected, board] of [
    [0, 400, 'X......... ...XXXXXX. X.XXXXXXX.'],
    [1, 800, 'X......... ...XXXXXX. X.XXXXXXXX'],
    [2, 1200, 'X......... ...XXXXXXX X.XXXXXXXX'],
  ]) {
    it(`gives ${expected} for a T-spin with ${lines} lines`, () => {
      const [lock] = spinDown(modern('T', board)).locks;
      expect(lock).to.include({ lines, points: expected });
      expect(lock.feat.spin).to.equal('full');
    });
  }

  it('gives 1600 for a T-spin with 3 lines', () => {
    const board = `
      XX........
      X.........
      X.XXXXXXXX
      X..XXXXXXX
      X.XXXXXXXX`;
    const player = modern('T', board).land().slideTo(1).tap('rotate-right').tap('hard-drop');
    expect(player.locks[0]).to.include({ lines: 3, points: 1600 });
  });

  for (const [lines, expected, board] of [
    [0, 100, '.XXXXXXXX.'],
    [1, 200, '.XXXXXXXXX'],
  ]) {
    it(`gives ${expected} for a mini with ${lines} lines`, () => {
      const [lock] = modern('T', board).slideTo(0).land().tap('rotate-right').tap('hard-drop').locks;
      expect(lock).to.include({ lines, points: expected });
      expect(lock.feat.spin).to.equal('mini');
    });
  }

  it('gives 400 for a mini with 2 lines', () => {
    const board = `
      XX........
      ..........
      X...XXXXXX
      X..XXXXXXX
      X.XXXXXXXX`;
    const player = modern('T', board).tap('rotate-right', 2).slideTo(2).land().slideTo(0);
    const [lock] = player.tap('rotate-left').tap('hard-drop').locks;
    expect(lock).to.include({ lines: 2, points: 400 });
    expect(lock.feat.spin).to.equal('mini');
  });

  it('counts a T-spin by the fifth kick as full, though a corner beside its point is open', () => {
    const board = `
      XX........
      X.........
      X.XXXXXXX.
      X..XXXXXX.
      X..XXXXXX.`;
    const player = modern('T', board).land().slideTo(1).tap('rotate-right').tap('hard-drop');
    expect(player.locks[0]).to.include({ lines: 0, points: 400 });
  });

  it('counts no T-spin when the last movement was a fall, but does after a move that failed', () => {
    const fallen = modern('T', '.XXXXXXXXX').dropUprightAt(0);
    expect(fallen.locks[0]).to.include({ lines: 1, points: 100 });
    const blocked = modern('T', '.XXXXXXXXX').slideTo(0).land().tap('rotate-right').tap('left').wait(500);
    expect(points(blocked)).to.eql([200]);
  });

  it('gives half as much again back to back, even with a piece between', () => {
    const player = modern('IOI', well(8) + RUBBLE)
      .dropUprightAt(0)
      .dropAt(8)
      .dropUprightAt(0);
    expect(points(player)).to.eql([800, 0, 1200]);
  });

  it('counts a clearing T-spin towards back-to-back', () => {
    const player = spinDown(modern('TOI', 'X......... ...XXXXXXX X.XXXXXXXX ' + 'XXXXXXXXX. '.repeat(4)));
    expect(points(player.dropAt(4).dropUprightAt(9))).to.eql([1200, 0, 1200]);
  });

  it('breaks back-to-back with a plain clear, but not with a T-spin that clears nothing', () => {
    const broken = modern('III', well(5) + 'XXXXXXXXX. '.repeat(4));
    expect(points(broken.dropUprightAt(0).dropUprightAt(0).dropUprightAt(9))).to.eql([800, 150, 900]);
    const kept = modern('ITI', 'X......... ...XXXXXX. X.XXXXXXX. ' + 'XXXXXXXXX. '.repeat(8));
    expect(points(spinDown(kept.dropUprightAt(9)).dropUprightAt(9))).to.eql([800, 400, 1200]);
  });

  it('adds 50 for each step of a combo, until a piece clears nothing', () => {
    const player = modern('IIIOI', 'XXX....XXX '.repeat(4) + 'XXXXXXXXX.');
    player.dropAt(3).dropAt(3).dropAt(3).dropAt(0).dropAt(3);
    expect(points(player)).to.eql([100, 150, 200, 0, 100]);
  });

  it('adds 800, 1200, 1800 and 2000 for a perfect clear', () => {
    expect(points(modern('I', 'XXX....XXX').dropAt(3))).to.eql([100 + 800]);
    expect(points(modern('O', 'XXXX..XXXX XXXX..XXXX').dropAt(4))).to.eql([300 + 1200]);
    expect(points(modern('J', '..XXXXXXXX .XXXXXXXXX .XXXXXXXXX').dropUprightAt(0))).to.eql([500 + 1800]);
    expect(points(modern('I', well(4)).dropUprightAt(0))).to.eql([800 + 2000]);
  });

  it('adds 3200 for a perfect clear by a back-to-back four, and multiplies all of it by the level', () => {
    const player = modern('II', well(8), { startLevel: 2 }).dropUprightAt(0).dropUprightAt(0);
    expect(points(player)).to.eql([2 * 800, 2 * (1200 + 50 + 3200)]);
  });

  it('multiplies by the level before the clear', () => {
    const player = modern('III', well(12) + RUBBLE)
      .dropUprightAt(0)
      .dropUprightAt(0)
      .dropUprightAt(0);
    expect(points(player)).to.eql([800, 1250, 1300]);
  });

  it('gives 1 a row for soft drop and 2 for hard drop, at any level, and nothing for falling', () => {
    const player = modern('O', '', { startLevel: 2 }).wait(800);
    expect([player.top, player.round.score]).to.eql([1, 0]);
    expect(player.press('soft-drop').wait(80).round.score).to.equal(3);
    expect(player.tap('hard-drop').round.score).to.equal(3 + 2 * 14);
  });
});
