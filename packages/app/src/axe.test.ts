import { THEME_NAMES } from '@tetris-elements/page';
import { axeFaultsWhileStill } from '../../../test/harness/axe.js';
import { expect, stopClock } from '../../../test/harness/index.js';
import { faultsOnEveryScreen, mountApp } from '../test/screens.js';

describe('<tetris-app> under axe', function () {
  this.timeout(120_000);

  for (const theme of THEME_NAMES) {
    it(`has no fault on any screen or dialog in the ${theme} theme`, async () => {
      stopClock();
      const game = await mountApp(`theme="${theme}"`);
      const faults = await faultsOnEveryScreen(game, axeFaultsWhileStill);
      expect(faults).to.equal('');
    });
  }
});
