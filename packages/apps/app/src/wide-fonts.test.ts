import { setViewport } from '@web/test-runner-commands';
import sinon from 'sinon';
import {
  expect,
  layoutVariants,
  rendered,
  shown,
  stopClock,
  useFont,
} from '../../../../test/harness/index.js';
import { clipped } from '../../../../test/harness/layout.js';
import { unfitWords } from '../../../../test/harness/text-fit.js';
import { faultsOnEveryScreen, mountApp } from '../test/screens.js';

const WALKS = [
  ['pixel', 360, 640],
  ['pixel', 1366, 768],
  ['bold', 320, 568],
  ['mono', 844, 390],
];

for (const [font, width, height] of layoutVariants(WALKS)) {
  describe(`<tetris-app> in a ${font} font, in German, at ${width} × ${height}`, function () {
    this.timeout(120_000);
    useFont(font);
    after(() => setViewport({ width: 800, height: 600 }));

    it('has no word that is broken, sticks out or lies on another, on any screen', async () => {
      stopClock();
      sinon.stub(crypto, 'getRandomValues').callsFake((numbers) => numbers.fill(1));
      document.documentElement.style.overflow = 'hidden';
      await setViewport({ width, height });
      const inspect = (front) => [...unfitWords(front), ...clipped(front)];

      const match = await mountApp('lang="de" mode="versus"');
      expect(inspect(match), 'before a match').to.eql([]);
      match.send({ type: 'start' });
      await rendered();
      expect(inspect(match), 'in a match').to.eql([]);
      match.remove();

      const game = await mountApp('lang="de" style="position: absolute; top: 0; left: 0"');
      expect(await faultsOnEveryScreen(game, inspect)).to.equal('');
    });
  });
}

describe('<tetris-app> in an ordinary font', () => {
  useFont('wide');

  it('leaves the size of the letters alone', async () => {
    const start = shown('[part~=start]', await mountApp());
    expect(getComputedStyle(start).fontSizeAdjust).to.equal('none');
  });
});
