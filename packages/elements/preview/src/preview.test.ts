import '@tetris-elements/game';
import {
  all,
  expect,
  mount,
  nameOf,
  rendered,
  shown,
  stopClock,
  tap,
} from '../../../../test/harness/index.js';
import { boxOf } from '../../../../test/harness/layout.js';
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

  for (const previews of [1, 5]) {
    it(`shows ${previews} of the next pieces if the player wants that`, async () => {
      const game = await started('rules="modern" queue="IOLSZT"');
      game.send({ type: 'configure', settings: { previews } });
      await rendered();
      expect(panels(game)[0]).to.deep.equal([
        `Next: ${[...'OLSZT'].slice(0, previews).join(', ')}`,
        4 * previews,
      ]);
    });
  }

  it('shows one panel alone for `view`, and no hold where the rules have none', async () => {
    const shownBy = async (rules, view) => {
      const game = await mount(
        `<tetris-game rules="${rules}" queue="IOLSZ"><tetris-preview view="${view}"></tetris-preview></tetris-game>`,
      );
      game.send({ type: 'start' });
      await rendered();
      tap(game, 'hold');
      await rendered();
      return panels(game);
    };
    stopClock();
    expect(await shownBy('modern', 'next')).to.deep.equal([['Next: L, S, Z', 12]]);
    expect(await shownBy('modern', 'hold')).to.deep.equal([['Held: I', 4]]);
    expect(await shownBy('bib', 'hold')).to.deep.equal([]);
  });

  it('stacks five pieces inside the height that it is given', async () => {
    const game = await started('rules="modern"');
    game.send({ type: 'configure', settings: { previews: 5 } });
    Object.assign(game.firstChild, { view: 'next', style: 'width: 300px; height: 400px' });
    await rendered();
    const panel = boxOf(shown('[part=next]', game));
    const blocks = all('[part~=block]', game).map(boxOf);
    const tops = blocks.filter((_, index) => index % 4 === 0).map(({ top }) => top);
    expect(panel.height).to.equal(400);
    expect(tops.slice(1).map((top, index) => top > tops[index] + 30)).to.deep.equal(Array(4).fill(true));
    expect(Math.max(...blocks.map(({ bottom }) => bottom))).to.be.below(panel.bottom);
  });

  it('LF170: is empty while paused, and keeps its size', async () => {
    const game = await started('');
    const { offsetHeight } = game;
    game.send({ type: 'pause' });
    await rendered();
    expect([panels(game), game.offsetHeight]).to.deep.equal([[['Next: –', 0]], offsetHeight]);
  });
});
