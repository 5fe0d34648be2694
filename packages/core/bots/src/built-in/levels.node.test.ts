import { describe, it } from 'node:test';
import { expect } from 'chai';
import { play } from '../../../engine/test/player.js';
import { forAll, perform, scripts, setups } from '../../../engine/test/random-play.js';
import { builtInBot, paceOf, playRound, viewOf } from '../index.js';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const viewWith = (queue, board) => viewOf(play({ rules: 'modern', queue, board }).round);

describe('the built-in bot', () => {
  it('has ten levels, each faster than the last', () => {
    for (const level of LEVELS.slice(1)) expect(paceOf(level)).to.be.below(paceOf(level - 1));
    for (const level of [0, 11, 1.5, '3']) expect(() => builtInBot(level)).to.throw(RangeError, '1 to 10');
  });

  it('gives the same answer to the same view, at any level', async () => {
    for (const level of LEVELS) {
      const answer = () => builtInBot(level)(viewWith('SZJL', 'XX..X...XX'));
      expect(await answer()).to.eql(await answer());
    }
  });

  it('answers with one of the placements, in any round', async () => {
    const views = [];
    forAll(60, [setups, scripts], (setup, script) => {
      const { round } = perform(play(setup), script.slice(0, 30));
      if (!round.outcome) views.push(viewOf(round));
    });
    for (const [index, view] of views.entries())
      expect(view.placements).to.include(await builtInBot((index % 7) + 1)(view));
  });

  it('soon tops out at level 1, and keeps its stack low at level 5', async () => {
    const endAt = async (level) => (await playRound(builtInBot(level), { seed: 1, pieceLimit: 80 })).round;
    expect((await endAt(1)).outcome.reason).to.equal('top-out');
    expect((await endAt(5)).stack.length).to.be.below(8);
  });

  it('leaves no well for an I that is not in the bag', async () => {
    const { round } = await playRound(builtInBot(5), { bag: 'TTSZ', seed: 1, pieceLimit: 120 });
    expect(round.outcome.reason).to.equal('piece-limit');
  });

  it('spins a T into its slot at level 10', async () => {
    const slot = `
      XX........
      X...XXXXXX
      XX.XXXXXXX
    `;
    expect(await builtInBot(10)(viewWith('TOSZ', slot))).to.include({ spin: 'full', lines: 2 });
  });

  it('lets other tasks run while it searches, and stops when its signal aborts', async () => {
    const stop = new AbortController();
    const thought = builtInBot(10)(viewWith('TOSZ', ''), stop.signal);
    setImmediate(() => stop.abort('enough'));
    expect(await thought.catch((reason) => reason)).to.equal('enough');
  });
});
