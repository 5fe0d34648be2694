import sinon from 'sinon';
import '@tetris-elements/game';
import '@tetris-elements/replay';
import { axeFaultsInEveryTheme } from '../../../../test/harness/axe.js';
import {
  all,
  eventually,
  expect,
  layoutVariants,
  mount,
  rendered,
  stopClock,
  tap,
  textOf,
  topOut,
  useFont,
} from '../../../../test/harness/index.js';
import { boxOf, clipped, LANGUAGES } from '../../../../test/harness/layout.js';
import './index.js';

const TWO_ROWS = 'mode="relaxed" queue="OOO" start-board="X........./XXXX..XXXX/XXXX..XXXX"';

describe('<tetris-stats>', () => {
  let clock, game, stats;
  beforeEach(() => (clock = stopClock()));
  useFont('wide');

  async function started(gameAttributes = 'lang="en"', attributes = '') {
    game = await mount(
      `<tetris-game ${gameAttributes} rules="modern" ${TWO_ROWS}><tetris-stats ${attributes}></tetris-stats></tetris-game>`,
    );
    stats = game.firstElementChild;
    game.send({ type: 'start' });
    await rendered();
  }

  /** Two seconds for a double, with two presses too many. */
  async function clearClumsily() {
    clock.tick(2000);
    tap(game, 'left', 'right', 'hard-drop');
    await rendered();
  }

  const AFTER_THE_DOUBLE =
    'Pieces a second 0.50 Keys a piece 3.00 Finesse faults 1 Attack a minute 30.0 Single 0 Double 1 Triple 0 Tetris 0 T-spin 0 Perfect 0';

  it('begins at zero, and shows the rates and the clears once a piece has locked', async () => {
    await started();
    expect(textOf(stats)).to.include('Pieces a second 0.00 Keys a piece 0.00 Finesse faults 0');
    await clearClumsily();
    expect(textOf(stats)).to.equal(AFTER_THE_DOUBLE);
  });

  it('does not render for a move, or as time passes', async () => {
    await started();
    const render = sinon.spy(stats, 'render');
    tap(game, 'left', 'rotate-right', 'soft-drop');
    clock.tick(5000);
    await rendered();
    expect(render.callCount).to.equal(0);
    await clearClumsily();
    expect(render.callCount).to.equal(1);
  });

  it('shows on a replay what it showed live', async () => {
    await started();
    await clearClumsily();
    clock.tick(1000);
    topOut(game);
    const replay = await mount('<tetris-replay lang="en"><tetris-stats></tetris-stats></tetris-replay>');
    replay.replay = game.replay;
    replay.send({ type: 'seek', time: 2500 });
    await rendered();
    expect(textOf(replay.firstElementChild)).to.equal(AFTER_THE_DOUBLE);
  });

  it('leaves out T-spins and perfect clears under rules that know none', async () => {
    await started('lang="en" rules="bib"');
    expect(textOf(stats)).to.match(/Triple 0 Tetris 0$/);
  });

  for (const lang of layoutVariants(LANGUAGES)) {
    it(`has four figures of two lines each in a column of 80 px, in ${lang}`, async () => {
      const translations = lang === 'fr' ? 'translations="/xliff/fr.xlf"' : '';
      await started(`lang="${lang}" ${translations}`, 'view="compact" style="width: 80px"');
      await eventually(() => expect(game.context.t.lang).to.equal(lang));
      await clearClumsily();
      expect(all('dd', stats).map(textOf)[0]).to.equal(lang === 'en' ? '0.50' : '0,50');
      expect([all('dd', stats).length, clipped(stats)]).to.eql([4, []]);
      expect(boxOf(stats).height).to.be.below(150);
    });
  }

  it('passes axe in both views and every theme', async () => {
    await started();
    game.insertAdjacentHTML('beforeend', '<tetris-stats view="compact"></tetris-stats>');
    clock.restore();
    expect(await axeFaultsInEveryTheme(game)).to.eql([]);
  });
});
