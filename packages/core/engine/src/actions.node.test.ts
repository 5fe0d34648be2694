import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play } from '../test/player.js';
import { nextDue } from './index.js';

const columnsAfter = (player, waits) => waits.map((time) => player.wait(time).left);

describe('a held direction', () => {
  it('moves at once, after 450 ms and then every 120 ms under the bib rules', () => {
    expect(columnsAfter(play({ queue: 'O' }).press('left'), [0, 449, 1, 119, 1])).to.eql([3, 3, 2, 2, 1]);
  });

  it('moves at once, after 170 ms and then every 50 ms under the modern rules', () => {
    const player = play({ rules: 'modern', queue: 'O' }).press('right');
    expect(columnsAfter(player, [0, 169, 1, 49, 1])).to.eql([5, 5, 6, 6, 7]);
  });

  it('stops on release', () => {
    expect(play({ queue: 'O' }).press('left').wait(450).release('left').wait(2000).left).to.equal(2);
  });

  it('follows the times of the player, who may change them or turn repeating off', () => {
    const player = play({ queue: 'O', repeat: null }).press('left');
    expect(player.wait(3000).left).to.equal(3);
    player.input({ type: 'repeat', repeat: { delay: 60, interval: 10 } });
    expect(columnsAfter(player, [59, 1, 10])).to.eql([3, 2, 1]);
  });

  it('two directions: the one pressed last applies, and the other again after the first delay', () => {
    const player = play({ queue: 'O' }).press('right').wait(100).press('left');
    expect(columnsAfter(player, [0, 450])).to.eql([4, 3]);
    expect(columnsAfter(player.release('left'), [449, 1, 120])).to.eql([3, 4, 5]);
  });

  it('two directions: goes on unchanged when the other is released', () => {
    const player = play({ queue: 'O' }).press('right').press('left').wait(400).release('right');
    expect(player.wait(50).left).to.equal(3);
  });

  it('keeps its repeat timing at a wall, and moves the next piece', () => {
    const player = play({ queue: 'OO', mode: 'relaxed' })
      .press('left')
      .wait(450 + 120 * 1e8 + 20);
    expect(nextDue(player.round)).to.equal(player.round.elapsed + 100);
    expect(columnsAfter(player.tap('hard-drop'), [99, 1])).to.eql([4, 3]);
  });
});

describe('turning', () => {
  it('wall: kicks an upright I off either wall and never wraps it', () => {
    for (const upright of ['rotate-left', 'rotate-right']) {
      for (const action of ['rotate-left', 'rotate-right']) {
        const columnsAt = (wall) =>
          play({ queue: 'I' })
            .wait(5000)
            .tap(upright)
            .slideTo(wall)
            .tap(action)
            .cells.map(([x]) => x);
        expect([columnsAt(0), columnsAt(9)]).to.eql([
          [0, 1, 2, 3],
          [6, 7, 8, 9],
        ]);
      }
    }
  });

  it('wall: leaves an upright I in a shaft as it is', () => {
    const player = play({ queue: 'I', board: 'XXXXXXXXX. '.repeat(12) })
      .tap('rotate-right')
      .slideTo(9);
    const { piece } = player.wait(13_000).round;
    expect(player.tap('rotate-left').tap('rotate-right').round.piece).to.equal(piece);
  });

  it('never moves an O', () => {
    const player = play({ queue: 'O' }).slideTo(0);
    const { cells } = player;
    for (let turn = 0; turn < 4; turn++) expect(player.tap('rotate-left').cells).to.eql(cells);
  });
});
