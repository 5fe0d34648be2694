import { setViewport } from '@web/test-runner-commands';
import {
  all,
  expect,
  itInFullRun,
  layoutVariants,
  rendered,
  shown,
  stopClock,
  tap,
  useFont,
} from '../../../../test/harness/index.js';
import { boxOf, clipped, outOfView } from '../../../../test/harness/layout.js';
import { faultsOnEveryScreen, mountApp } from '../test/screens.js';

const box = (game, name) => boxOf(shown(`[part~=${name}]`, game));

async function started([width, height], settings, attributes = '') {
  await setViewport({ width, height });
  const game = await mountApp(`lang="de" style="position: absolute; top: 0; left: 0" ${attributes}`);
  game.send({ type: 'configure', settings: { rules: 'modern', ...settings } });
  game.send({ type: 'start' });
  tap(game, 'hold');
  await rendered();
  return game;
}

/** The highest stretch of a column, from the field's top to its bottom, in which there is nothing. */
function largestGap(game, x) {
  const field = box(game, 'board');
  const tiles = all('.panel, tetris-controls', game)
    .map(boxOf)
    .filter(({ left, right }) => left <= x && x <= right)
    .sort((a, b) => a.top - b.top);
  const tops = [...tiles.map(({ top }) => top), field.bottom];
  return Math.max(...tops.map((top, index) => top - (tiles[index - 1]?.bottom ?? field.top)));
}

describe('a round in <tetris-app>', function () {
  this.timeout(60_000);
  useFont('wide');
  before(() => (document.documentElement.style.overflow = 'hidden'));
  beforeEach(() => void stopClock());
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const size of layoutVariants([
    [768, 1024],
    [844, 390],
    [1366, 650],
  ])) {
    it(`has hold on the left and the next pieces stacked on the right at ${size.join(' × ')}`, async () => {
      const game = await started(size, { previews: 5 });
      const [hold, field, next] = ['hold', 'board', 'next'].map((name) => box(game, name));
      expect(field.left - hold.right).to.be.within(1, 13);
      expect(next.left - field.right).to.be.within(1, 13);
      const pieces = all('.blocks', shown('[part=next]', game)).map(boxOf);
      expect(pieces.slice(1).map(({ top }, index) => top > pieces[index].bottom)).to.eql(Array(4).fill(true));
    });
  }

  for (const settings of [
    { previews: 1 },
    { previews: 5 },
    { rules: 'bib' },
    { rules: 'bib', mode: 'dig' },
  ]) {
    it(`leaves no dead gap beside the field with ${JSON.stringify(settings)}`, async () => {
      const game = await started([1366, 768], settings);
      expect(largestGap(game, box(game, 'next').left + 20)).to.be.at.most(13);
      expect(largestGap(game, box(game, 'score').left + 20)).to.be.at.most(13);
    });
  }

  for (const size of layoutVariants([
    [280, 560],
    [360, 640],
    [568, 320],
    [600, 600],
    [844, 390],
    [1024, 600],
  ])) {
    for (const mode of ['dig', 'relaxed']) {
      it(`fits ${size.join(' × ')} with five previews, in ${mode}`, async () => {
        const game = await started(size, { previews: 5, mode });
        expect([...clipped(game), ...outOfView(game)]).to.eql([]);
        expect(game.offsetHeight).to.be.at.most(size[1]);
      });
    }
  }

  it('shows live figures where there is room, but never in the classic game', async () => {
    const hasStats = async (size, settings) => !!shown('tetris-stats', await started(size, settings));
    expect(await hasStats([1366, 768], {})).to.equal(true);
    expect(await hasStats([1366, 768], { rules: 'bib', mode: 'sprint' })).to.equal(true);
    expect(await hasStats([1366, 768], { rules: 'bib' })).to.equal(false);
    expect(await hasStats([360, 640], {})).to.equal(false);
  });

  itInFullRun('has all actions in view on every screen when it has grown', async () => {
    await setViewport({ width: 1920, height: 1080 });
    const game = await mountApp('standalone lang="de" style="position: absolute; top: 0; left: 0"');
    expect(await faultsOnEveryScreen(game, (front) => [...clipped(front), ...outOfView(front)])).to.equal('');
  });

  it('grows with the window only if it stands alone', async () => {
    const widths = async (attributes) => [
      box(await started([1920, 1080], {}, attributes), 'card').width,
      box(await started([2560, 1440], {}, attributes), 'card').width,
    ];
    const [[embedded, embeddedInLarger], [alone, aloneInLarger]] = [
      await widths(''),
      await widths('standalone'),
    ];
    expect(embedded).to.equal(embeddedInLarger).and.be.below(800);
    expect(alone).to.be.above(1920 * 0.55);
    expect(aloneInLarger).to.be.above(2560 * 0.55);
  });
});
