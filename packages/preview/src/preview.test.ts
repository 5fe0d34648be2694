import '@tetris-elements/game';
import { all, expect, mount, nameOf, rendered, stopClock, tap } from '../../../test/harness/index.js';
import './index.js';

const panels = (game) =>
  all('[role=img]', game).map((panel) => [nameOf(panel), all('[part~=block]', panel).length]);

describe('<tetris-preview>', () => {
  async function started(attributes) {
    stopClock();
    const game = await mount(`<tetris-game ${attributes}><tetris-preview></tetris-preview></tetris-game>`);
    game.send({ type: 'start' });
    await rendered();
    return game;
  }

  it('LF110: shows the piece that enters next', async () => {
    const game = await started('queue="IOL"');
    expect(panels(game)).to.deep.equal([['Next: O', 4]]);
    tap(game, 'hard-drop');
    await rendered();
    expect(panels(game)).to.deep.equal([['Next: L', 4]]);
  });

  it('shows three pieces and the held one under the modern rules', async () => {
    const game = await started('rules="modern" queue="IOLSZ"');
    tap(game, 'hold');
    await rendered();
    expect(panels(game)).to.deep.equal([
      ['Next: L, S, Z', 12],
      ['Held: I', 4],
    ]);
  });

  it('LF170: is empty while paused, and keeps its size', async () => {
    const game = await started('');
    const { offsetHeight } = game;
    game.send({ type: 'pause' });
    await rendered();
    expect([panels(game), game.offsetHeight]).to.deep.equal([[['Next: –', 0]], offsetHeight]);
  });
});
