import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { play } from '../test/player.js';
import { forAll } from '../test/random-play.js';
import { holesIn, nextOf, place, placements, startRound } from './index.js';

const isGarbage = (row) => /^X*\.X*$/.test(row);

function heightAt(stack, x) {
  const top = stack.findIndex((row) => row[x] !== '.');
  return top < 0 ? 0 : stack.length - top;
}

/** Looks one piece ahead for a low stack without holes. */
function digOnce(round) {
  const badness = ({ stack, garbageLeft }) => {
    const heights = [...Array(10).keys()].map((x) => heightAt(stack, x));
    const steps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
    return 20 * garbageLeft + 8 * holesIn(stack) + steps + 3 * stack.length;
  };
  const choices = placements(round).map((placement) => place(round, placement).round);
  return choices.reduce((best, next) => (badness(next) < badness(best) ? next : best));
}

describe('dig', () => {
  it('begins with nine rows, each with one gap that differs from the one below', () => {
    forAll(200, [fc.nat()], (seed) => {
      const { stack } = startRound({ mode: 'dig', seed });
      expect(stack.filter(isGarbage)).to.have.length(9);
      expect(stack.filter((row, index) => row === stack[index + 1])).to.eql([]);
    });
  });

  it('lets a row rise for each that is cleared, and is won with the 18th', () => {
    let round = startRound({ rules: 'modern', mode: 'dig', seed: 'spade' });
    const counts = new Set();
    while (!round.outcome) {
      const garbage = round.stack.filter(isGarbage);
      expect(garbage).to.have.length(Math.min(9, round.garbageLeft));
      expect(garbage.filter((row, index) => row === garbage[index + 1])).to.eql([]);
      counts.add(round.garbageLeft);
      round = digOnce(round);
    }
    expect(counts.size).to.equal(18);
    expect(round).to.deep.include({ garbageLeft: 0, outcome: { won: true, reason: 'goal' } });
  });

  it('does not count a row of the player’s own', () => {
    const { round } = play({ mode: 'dig', queue: 'I', board: 'LLL....LLL' }).tap('hard-drop');
    expect(round).to.include({ lines: 1, garbageLeft: 18 });
  });

  it('deals the pieces that its seed deals in any mode', () => {
    const [dig, sprint] = ['dig', 'sprint'].map((mode) => startRound({ rules: 'modern', mode, seed: 7 }));
    expect(nextOf(dig, 5)).to.eql(nextOf(sprint, 5));
  });
});
