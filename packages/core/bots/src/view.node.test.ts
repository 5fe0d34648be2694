import { describe, it } from 'node:test';
import { expect } from 'chai';
import { place, visibleRows } from '@tetris-elements/engine';
import { play, rows } from '../../engine/test/player.js';
import { forAll, perform, scripts, setups } from '../../engine/test/random-play.js';
import { heights, holes, roughness, viewOf } from './index.js';

describe('a bot’s view', () => {
  it('has the previews that a player has, and no seed', () => {
    expect(viewOf(play({ rules: 'bib', queue: 'IOTSZJL' }).round).next).to.eql(['O']);
    const { round } = play({ rules: 'modern', queue: 'IOTSZJL', seed: 123_456_789 });
    expect(viewOf(round).next).to.eql(['O', 'T', 'S']);
    expect(viewOf(round, 1).next).to.eql(['O']);
    expect(JSON.stringify(viewOf(round))).not.to.match(/123456789|Z|J|L/);
  });

  it('shows what each placement leaves, clears and sends', () => {
    const { round } = play({ queue: 'I', board: `X......... ${'XXXXXXXXX. '.repeat(4)}` });
    const four = viewOf(round).placements.find(({ lines }) => lines === 4);
    expect(four).to.include({ type: 'I', attack: 4, loses: false, hold: false });
    expect(four.board).to.eql(visibleRows(['X.........']));
  });

  it('counts the rows that wait, and does not reveal their gap', () => {
    const player = play({ mode: 'versus', queue: 'I', board: `X......... ${'XXXXXXXXX. '.repeat(4)}` });
    player.rival.dropUprightAt(9);
    const { incoming, placements, opponentBoard } = viewOf(player.round);
    expect(incoming).to.equal(4);
    expect(opponentBoard).to.eql(visibleRows(['X.........']));
    for (const { board, lines } of placements) if (!lines) expect(board.at(-5)).not.to.match(/X{9}|X\.X/);
  });

  it('predicts the board in any round without garbage', () => {
    forAll(40, [setups, scripts], (setup, script) => {
      const { round } = perform(play({ ...setup, mode: 'marathon' }), script.slice(0, 20));
      if (round.outcome) return;
      for (const placement of viewOf(round).placements)
        expect(visibleRows(place(round, placement).round.stack)).to.eql(placement.board);
    });
  });
});

describe('the measures', () => {
  const board = visibleRows(
    rows(`
      .X........
      ..X......X
      XXX.XX...X
    `),
  );

  it('count heights, holes and steps', () => {
    expect(heights(board)).to.eql([1, 3, 2, 0, 1, 1, 0, 0, 0, 2]);
    expect(holes(board)).to.equal(1);
    expect(roughness(board)).to.equal(9);
  });

  it('throw when they get the placement in place of its board', () => {
    for (const measure of [heights, holes, roughness])
      expect(() => measure({ board })).to.throw(TypeError, 'placement.board');
  });
});
