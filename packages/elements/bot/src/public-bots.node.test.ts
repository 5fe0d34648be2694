import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readReplay } from '@tetris-elements/formats';
import sinon from 'sinon';
import low from '../../../core/bots/examples/low.js';
import { playRound } from './public-bots.js';

/** Plays like the first example, and at its third piece does this. */
const failing = (fail) => (view) => (view.pieces < 2 ? low(view) : fail(view));

describe('a bot loses its round, and is told why,', () => {
  const cycle = {};
  cycle.cycle = cycle;
  for (const [when, fail, message] of [
    ['throws', (view) => view.placments[0], /has an error: TypeError: .*undefined/],
    ['rejects', () => Promise.reject('no idea'), /has an error: "no idea"/],
    ['returns nothing', () => {}, /returned nothing.*return placements\[0\]/],
    ['returns an index', () => 3, /must return one of its placements, but it returned: 3$/],
    ['returns null', () => null, /it returned: null$/],
    ['returns all placements', ({ placements }) => placements, /it returned: \[.{199}…$/],
    ['returns what has no JSON', () => cycle, /it returned: object$/],
    ['makes a placement up', (view) => ({ ...low(view), cells: [[0, 0]] }), /must return one of/],
  ]) {
    it(`if it ${when}`, async () => {
      const { round, replay, fault } = await playRound(failing(fail), { seed: 1 });
      expect(fault).to.include({ side: 'player', piece: 3 });
      expect(fault.message).to.match(message);
      expect(round.outcome).to.eql({ won: false, reason: 'resigned' });
      expect(readReplay(replay).ok).to.be.true;
    });
  }

  it('if it takes its view for the list of placements', async () => {
    const beginners = [
      function bot(placements) {
        return placements[0];
      },
      (moves) => moves.sort()[0],
      async (list) => [...list].pop(),
    ];
    for (const bot of beginners)
      expect((await playRound(bot)).fault.message).to.match(/as a list.*bot\(\{ placements \}\)/);
    const correct = [
      (view) => view.placements.map((view) => view.length)[0],
      ({ placements }) => placements[99],
    ];
    for (const bot of correct) expect((await playRound(bot)).fault.kind).to.equal('no-answer');
  });

  it('if it stalls', async (test) => {
    const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    test.after(() => clock.restore());
    const stalling = () => new Promise(() => clock.tick(250));
    const { fault } = await playRound(stalling, { timeLimit: 250 });
    expect(fault.message).to.equal('The bot gave no answer within 250 ms. Does a loop never end?');
  });

  it('in German, and as the opponent too', async () => {
    const { round, fault } = await playRound(low, {
      mode: 'versus',
      opponent: failing(() => {}),
      lang: 'de',
    });
    expect(round.outcome.won).to.be.true;
    expect(fault).to.include({ side: 'opponent', piece: 3 });
    expect(fault.message).to.match(/^Der Bot/);
  });
});
