import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play, rows } from '../test/player.js';
import { levelOf, nextDue, nextOf } from './index.js';

const tower = (height) => '....XX.... '.repeat(height);

describe('the bib rules', () => {
  it('LF110: start at score 0 with a piece at the top edge and one preview', () => {
    const player = play({ queue: 'TL' });
    expect(player.round).to.include({ score: 0, lines: 0, outcome: null });
    expect(player.topRows(3)).to.eql(rows('....#..... ...###.... ..........'));
    expect(nextOf(player.round)).to.eql(['L']);
  });

  it('LF110: let a piece fall one row a second', () => {
    const player = play();
    expect([999, 1, 999, 1, 5000].map((time) => player.wait(time).top)).to.eql([0, 1, 1, 2, 7]);
  });

  it('LF110: lock a piece 500 ms after it landed, and bring in the previewed one', () => {
    const player = play({ queue: 'OLT' }).wait(18_499);
    expect(player.locks).to.be.empty;
    expect(player.wait(1).round.stack).to.eql(rows('....OO.... ....OO....'));
    expect([player.round.piece.type, nextOf(player.round)]).to.eql(['L', ['T']]);
    expect(nextDue(player.round)).to.equal(19_500);
  });

  it('LF110: end when a piece locks touching or passing the top edge, and not a row lower', () => {
    const outcomeOn = (height) => play({ queue: 'OI', board: tower(height) }).tap('hard-drop').round.outcome;
    const lost = { won: false, reason: 'top-out' };
    expect([17, 18, 19].map(outcomeOn)).to.eql([null, lost, lost]);
  });

  it('LF110: judge the top edge where the piece locked, and still score its rows', () => {
    const player = play({ queue: 'O', board: 'XXXX..XXXX XXXX..XXXX ' + tower(18) }).tap('hard-drop');
    expect(player.round).to.deep.include({ score: 30, outcome: { won: false, reason: 'top-out' } });
    expect(player.happenings.map(({ type }) => type)).to.eql(['action', 'lock', 'over']);
  });

  it('LF120, LF130: move one column a press, and ignore a press at a wall', () => {
    const player = play({ queue: 'O' });
    expect([player.tap('right').left, player.tap('left', 2).left]).to.eql([5, 3]);
    expect([player.tap('left', 4).left, player.applied]).to.eql([0, false]);
    expect([player.tap('right', 9).left, player.applied]).to.eql([8, false]);
  });

  it('LF120, LF130: ignore a press at a block', () => {
    const player = play({ queue: 'O', board: '...X..X...' }).land();
    expect([player.tap('left').left, player.tap('right').left]).to.eql([4, 4]);
  });

  it('LF140: drop one row at once, then one every 100 ms, and one a second after the release', () => {
    const player = play().press('soft-drop');
    expect([0, 99, 1, 250].map((time) => player.wait(time).top)).to.eql([1, 1, 2, 4]);
    player.release('soft-drop');
    expect([999, 1].map((time) => player.wait(time).top)).to.eql([4, 5]);
    expect(player.round.score).to.equal(0);
  });

  it('LF140: use gravity where that is faster', () => {
    expect(play({ startLevel: 10 }).press('soft-drop').wait(200).top).to.equal(1 + 3);
  });

  it('LF140: ignore the held drop once the piece has landed, and need a new press for the next', () => {
    const player = play({ queue: 'OO' })
      .press('soft-drop')
      .wait(1700 + 499);
    expect(player.press('soft-drop').applied).to.be.false;
    expect(player.locks).to.be.empty;
    expect(player.wait(1 + 999).top).to.equal(0);
    expect(player.press('soft-drop').wait(100).top).to.equal(2);
  });

  it('LF150, LF160: turn a piece by 90° either way', () => {
    const turnedBy = (action) => play({ queue: 'L' }).tap(action).topRows(3);
    expect(turnedBy('rotate-right')).to.eql(rows('....#..... ....#..... ....##....'));
    expect(turnedBy('rotate-left')).to.eql(rows('...##..... ....#..... ....#.....'));
  });

  it('LF150, LF160: ignore turning on the floor and on a block', () => {
    for (const board of ['', tower(3)]) {
      const player = play({ queue: 'T', board }).land();
      const { piece } = player.round;
      expect(player.tap('rotate-left').round.piece).to.equal(piece);
      expect(player.tap('rotate-right').round.piece).to.equal(piece);
      expect(player.applied).to.be.false;
    }
  });

  it('LF180, line clear: remove exactly rows 1 and 3, and close the gaps', () => {
    const board = `
      ........T.
      .OOOOOOOO.
      .XXXXXXXXX
      .LLLL.LLLL
      .XXXXXXXXX`;
    const player = play({ queue: 'I', board }).dropUprightAt(0);
    expect(player.locks[0]).to.deep.include({ rows: [17, 19], lines: 2, points: 30 });
    expect(player.round.stack).to.eql(rows('........T. IOOOOOOOO. ILLLL.LLLL'));
  });

  it('LF180, line clear: remove three rows in a row', () => {
    const player = play({ queue: 'I', board: '.XXXXXXXXX '.repeat(3) }).dropUprightAt(0);
    expect(player.locks[0].rows).to.eql([17, 18, 19]);
    expect(player.round.stack).to.eql(['I.........']);
  });

  it('LF210: give 10, 30, 60 and 100 points for one to four rows, at any level', () => {
    const scoreFor = (lines) =>
      play({ queue: 'I', startLevel: 5, board: '.XXXXXXXXX '.repeat(lines) }).dropUprightAt(0).round.score;
    expect([0, 1, 2, 3, 4].map(scoreFor)).to.eql([0, 10, 30, 60, 100]);
  });

  it('lock stall: let a landed piece slide without winning time', () => {
    const player = play({ queue: 'O' }).land();
    player.wait(200).tap('left').wait(200).tap('right').wait(99).tap('left');
    expect(player.locks).to.be.empty;
    expect(player.wait(1).round.stack).to.eql(rows('...OO..... ...OO.....'));
  });

  it('let a piece fall on off a ledge, and restart the lock delay at the next landing', () => {
    const player = play({ queue: 'O', board: '....X.....' }).land().wait(400).tap('right');
    expect(player.wait(1000 + 499).locks).to.be.empty;
    expect(player.wait(1).round.stack).to.eql(rows('.....OO... ....XOO...'));
  });

  it('lock stall: give no time for stepping off a ledge and back', () => {
    const player = play({ queue: 'O', board: '....X.....' }).land().wait(400).tap('right').wait(900);
    expect(player.locks).to.be.empty;
    expect(player.tap('left').locks).to.have.length(1);
  });

  it('have no hold', () => {
    const player = play({ queue: 'OT' }).tap('hold');
    expect([player.applied, player.round.hold, player.round.piece.type]).to.eql([false, null, 'O']);
  });

  it('keep the speed of the start level', () => {
    const player = play({ queue: 'IIIO', startLevel: 2, board: '.XXXXXXXXX '.repeat(12) });
    player.dropUprightAt(0).dropUprightAt(0).dropUprightAt(0);
    expect([player.round.lines, levelOf(player.round)]).to.eql([12, 2]);
    expect([792, 2].map((time) => player.wait(time).top)).to.eql([0, 1]);
  });
});
