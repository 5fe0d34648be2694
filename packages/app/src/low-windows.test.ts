import { setViewport } from '@web/test-runner-commands';
import sinon from 'sinon';
import { all, expect, rendered, shown, stopClock, until, useFont } from '../../../test/harness/index.js';
import {
  boxOf,
  brokenWords,
  clipped,
  LANGUAGES,
  outOfView,
  overlap,
  SMALL_WINDOWS,
} from '../../../test/harness/layout.js';
import { faultsOnEveryScreen, mountApp } from '../test/screens.js';

const CORNER = 'style="position: absolute; top: 0; left: 0"';

/** A hint or a message that lies on the field during play. */
function coveredField(game) {
  const field = game.state.status === 'playing' && shown('[part=field]', game);
  const covers = field
    ? all('[part~=hint], [part~=message]', game).filter((each) => overlap(each, field))
    : [];
  return covers.map(({ part }) => `the ${part} covers the field`);
}

describe('<tetris-app> in a wide font', function () {
  this.timeout(60_000);
  useFont('wide');
  // A scroll bar would take its width from the game.
  before(() => (document.documentElement.style.overflow = 'hidden'));
  beforeEach(() => {
    stopClock();
    // The same pieces each time. A seed would keep the round out of the scores.
    sinon.stub(crypto, 'getRandomValues').callsFake((numbers) => numbers.fill(1));
  });
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height] of SMALL_WINDOWS) {
    for (const lang of LANGUAGES) {
      it(`has all actions in view and no cut label at ${width} × ${height}, in ${lang}`, async () => {
        await setViewport({ width, height });
        const game = await mountApp(
          `lang="${lang}" ${lang === 'fr' ? 'translations="/xliff/fr.xlf"' : ''} ${CORNER}`,
        );
        await until(() => game.context.t.lang === lang);
        const inspect = (front) => [
          ...[clipped, brokenWords, outOfView].flatMap((check) => check(front)),
          ...coveredField(game),
        ];
        expect(await faultsOnEveryScreen(game, inspect)).to.equal('');
      });
    }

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
