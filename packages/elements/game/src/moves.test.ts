import sinon from 'sinon';
import { ACTIONS, seedOf } from '@tetris-elements/engine';
import { expect, mount, record, stopClock, tap } from '../../../../test/harness/index.js';
import './index.js';

describe('<tetris-game>, the state after a move', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));

  it('takes no whole snapshot for a press, a release or a fall', async () => {
    const game = await mount('<tetris-game></tetris-game>');
    game.send({ type: 'start' });
    const states = record(game, 'tetris-state');
    // Each whole snapshot reads this property once.
    const wholeSnapshot = sinon.fake.returns('focus');
    Object.defineProperty(game, 'keyboard', { get: wholeSnapshot });

    tap(game, 'left', 'right');
    clock.tick(1000);
    expect([states.length, wholeSnapshot.callCount]).to.eql([3, 0]);
    expect(states[2].elapsed).to.equal(1000);
    expect([states[2], states[2].piece, states[2].piece.cells[0]].every(Object.isFrozen)).to.equal(true);
    tap(game, 'hard-drop');
    expect([states.length, wholeSnapshot.callCount]).to.eql([4, 1]);
  });

  for (const attributes of [
    'rules="bib" mode="dig"',
    'rules="modern" start-level="8"',
    'rules="modern" mode="relaxed" bag="IIO"',
    'rules="modern" mode="versus"',
  ]) {
    it(`equals a whole snapshot in random play with ${attributes}`, async () => {
      const game = await mount(`<tetris-game ${attributes} seed="moves"></tetris-game>`);
      for (let step = 0; step < 1500; step++) {
        const pick = (list, name) => list[(seedOf(`${name} ${step}`) >>> 8) % list.length];
        if (game.state.status !== 'playing') game.send({ type: 'start', countdown: true });
        const type = pick(['press', 'release', 'release', 'wait'], 'type');
        if (type === 'wait') clock.tick(pick([10, 200, 700], 'time'));
        else game.send({ type, action: pick(ACTIONS, 'action') });
        const { state } = game;
        // This command changes nothing, and takes a whole snapshot. Only a countdown changes with every millisecond.
        game.send({ type: 'read', topic: 'score' });
        if (!state.countdown) expect(game.state, `step ${step}`).to.equal(state);
      }
      expect(game.state.roundNumber).to.be.above(1);
    });
  }
});
