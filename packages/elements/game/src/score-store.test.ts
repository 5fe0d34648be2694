import { expect, mount, record } from '../../../../test/harness/index.js';

describe('the scoreStore of <tetris-game>', () => {
  it('can be set before the tag is defined, and each change sends a new state', async () => {
    const game = await mount('<tetris-game></tetris-game>');
    const early = { id: 'early' };
    game.scoreStore = early;
    await import('./index.js');
    await game.updateComplete;
    expect(game.scoreStore).to.equal(early);

    const before = game.state;
    const states = record(game, 'tetris-state');
    game.scoreStore = early;
    game.scoreStore = undefined;
    expect([game.scoreStore, states]).to.eql([null, [before]]);
    expect(states[0]).to.not.equal(before);
  });
});
