import { setViewport } from '@web/test-runner-commands';
import {
  expect,
  layoutVariants,
  rendered,
  shown,
  stopClock,
  useFont,
} from '../../../../test/harness/index.js';
import { boxOf, SMALL_WINDOWS } from '../../../../test/harness/layout.js';
import { mountApp } from '../test/screens.js';

const CORNER = 'style="position: absolute; top: 0; left: 0"';

describe('<tetris-app> in a wide font', () => {
  useFont('wide');
  // A scroll bar would take its width from the game.
  before(() => (document.documentElement.style.overflow = 'hidden'));
  beforeEach(() => void stopClock());
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height] of layoutVariants(SMALL_WINDOWS)) {
    it(`has a field that no larger scale shrinks, at ${width} × ${height}`, async () => {
      await setViewport({ width, height });
      const game = await mountApp(CORNER);
      game.send({ type: 'start' });
      const widths = [];
      for (const scale of [100, 150, 200]) {
        game.send({ type: 'configure', settings: { scale } });
        await rendered();
        widths.push(Math.round(boxOf(shown('[part=field]', game)).width));
      }
      expect(widths).to.eql(widths.toSorted((a, b) => a - b));
      expect(widths[0] * 2).to.be.above(Math.min(height * 0.8, width * 0.9));
    });
  }
});
