import axe from 'axe-core';
import { THEME_NAMES } from '@tetris-elements/page';
import { expect, stopClock, until } from '../../../test/harness/index.js';
import { faultsOnEveryScreen, mountApp } from '../test/screens.js';

describe('<tetris-app> under axe', function () {
  this.timeout(120_000);

  for (const theme of THEME_NAMES) {
    it(`has no fault on any screen or dialog in the ${theme} theme`, async () => {
      const clock = stopClock();
      const game = await mountApp(`theme="${theme}"`);
      const faults = await faultsOnEveryScreen(game, async (front) => {
        let result;
        void axe
          .run(front, { preload: false, resultTypes: ['violations'] })
          .then((found) => (result = found));
        // Axe takes its steps on timers.
        await until(() => (clock.tick(1), result));
        expect(result.passes).to.not.have.length(0);
        return result.violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);
      });
      expect(faults).to.equal('');
    });
  }
});
