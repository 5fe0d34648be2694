import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { blocksIn, play } from '../test/player.js';
import { forAll, perform, scripts, setups, sliced } from '../test/random-play.js';
import { advanceTo, applyInput, nextDue, startRound, TIME_LIMIT } from './index.js';

/** Checks something after every move of random rounds, up to their end. */
function always(check) {
  forAll(150, [setups, scripts], (setup, script) => {
    const player = play(setup);
    for (const move of script) {
      check(perform(player, [move]), player.round);
      if (player.round.outcome) break;
    }
  });
}

describe('in any round', () => {
  it('a piece never overlaps a block or leaves the field', () => {
    always((player, { piece, stack }) => {
      if (!piece) return;
      const isFree = ([x, y]) =>
        x >= 0 && x < 10 && y < 20 && (stack[y - 20 + stack.length]?.[x] ?? '.') === '.';
      expect(player.cells.every(isFree)).to.be.true;
    });
  });

  it('blocks are conserved', () => {
    always(({ locks }, { stack, setup, garbageLeft }) => {
      const risen = setup.mode === 'dig' ? Math.min(18, 9 + 18 - garbageLeft) : 0;
      const added = locks.reduce((sum, lock) => sum + 4 - 10 * lock.rows.length, 0);
      expect(blocksIn(stack)).to.equal(blocksIn(setup.startBoard) + 9 * risen + added);
    });
  });

  it('nothing changes before nextDue, and something does then', () => {
    always((_player, round) => {
      const due = nextDue(round);
      const at = (time) => JSON.stringify(advanceTo(round, time).round).replaceAll(/"elapsed":[\d.]+/g, '');
      expect(at((due ?? 1e9) - 1)).to.equal(at(0));
      if (due !== null) expect(at(due)).not.to.equal(at(0));
    });
  });

  it('a step leaves the round that it was given as it was', () => {
    forAll(50, [setups, scripts], (setup, script) => {
      const player = play(setup);
      for (const move of script) {
        const [before, text] = [player.round, JSON.stringify(player.round)];
        perform(player, [move]);
        expect(JSON.stringify(before)).to.equal(text);
      }
    });
  });

  it('refresh rate: the same seed and inputs give the same round, however time is sliced', () => {
    forAll(150, [setups, scripts, fc.integer({ min: 1, max: 200 })], (setup, script, slice) => {
      expect(perform(play(setup), sliced(script, slice))).to.eql(perform(play(setup), script));
    });
  });

  it('advancing to Infinity plays it out, and then nothing changes it', () => {
    forAll(100, [setups, scripts], (setup, script) => {
      const player = perform(play(setup), script).wait(Infinity);
      const { round } = player;
      expect(round.outcome).not.to.be.null;
      expect(round.elapsed).to.be.at.most(TIME_LIMIT);
      expect(perform(player, script).round).to.equal(round);
    });
  });
});

describe('bad input to the engine', () => {
  it('is refused with the name of the option', () => {
    const bad = {
      rules: ['classic', 'constructor', null],
      mode: ['zen'],
      startLevel: [0, 21, 1.5, '3'],
      seed: [NaN, null],
      queue: ['IOX', 'I'.repeat(1001), ['I'], null],
      startBoard: [['XXXXXXXXXX'], ['X.'], '.XXXXXXXXX', Array(21).fill('.XXXXXXXXX'), Array(2)],
      goalLines: [0, -1, 1.5, NaN, '4'],
      pieceLimit: [0, Infinity],
      repeat: [{ delay: 0, interval: 0 }, { delay: 100.5, interval: 20 }, { delay: 100 }, 5],
      ranked: ['yes'],
      opponent: [0, 11, 1.5, '3'],
    };
    for (const [name, values] of Object.entries(bad)) {
      for (const value of values) expect(() => startRound({ [name]: value })).to.throw(RangeError, name);
    }
  });

  it('is refused if it is no input', () => {
    for (const input of [
      null,
      'left',
      { type: 'tap', action: 'left' },
      { type: 'press', action: 'toString' },
      { type: 'release', action: 'jump' },
      { type: 'repeat' },
      { type: 'repeat', repeat: { delay: 100, interval: -1 } },
      { type: 'soft-drop-speed' },
      { type: 'soft-drop-speed', softDrop: 0 },
      { type: 'rival' },
      { type: 'rival', input: { type: 'rival', input: { type: 'resign' } } },
    ]) {
      expect(() => applyInput(startRound(), input)).to.throw(RangeError, 'not a valid input');
    }
  });

  it('is refused if it is no time', () => {
    for (const time of [NaN, undefined, null, '5']) {
      expect(() => advanceTo(startRound(), time)).to.throw(RangeError, 'not a valid time');
    }
  });

  it('changes nothing if it is a past time, or the release of something not held', () => {
    const player = play().wait(100);
    const { round } = player;
    expect(player.wait(-50).wait(0.9).release('left').release('hard-drop').round).to.equal(round);
  });
});
