import { setViewport } from '@web/test-runner-commands';
import axe from 'axe-core';
import { THEME_NAMES } from '@tetris-elements/ui/page';
import {
  all,
  click,
  control,
  expect,
  pressKeys,
  shown,
  until,
  variants,
} from '../../../../test/harness/index.js';
import { dialog, emmet, part, started, submit, TASK } from '../test/player.js';

function contrast(...colours) {
  const [dark, light] = colours
    .map((colour) => {
      const { red, green, blue } = new axe.commons.color.Color().parseString(colour);
      return new axe.commons.color.Color(red, green, blue).getRelativeLuminance();
    })
    .sort();
  return (light + 0.05) / (dark + 0.05);
}

describe('the look of <emmet-game>', () => {
  before(() => (document.body.style.margin = '0'));
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const theme of variants(THEME_NAMES)) {
    it(`gives axe nothing to find on any screen, in the ${theme} theme`, async function () {
      this.timeout(60_000);
      await setViewport({ width: 360, height: 640 });
      const game = await emmet(['p', TASK], `theme="${theme}" lang="en"`);
      const check = async (screen) => {
        const { violations } = await axe.run(game, { preload: false, resultTypes: ['violations'] });
        expect(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`)),
        ).to.deep.equal([]);
      };
      await check('start');
      for (const name of ['Settings', 'Rules', 'Emmet commands']) {
        await click(name);
        await dialog();
        await check(name);
        await pressKeys('Escape');
      }
      await click('Start');
      await submit(game, 'p');
      await check('right');
      await submit(game, 'a b');
      await check('syntax');
      await submit(game, ...'aaa');
      await click('abc: All letters');
      await check('lost life, letters');
      await click('Home');
      await check('question');
      await submit(game, ...'aaaaaaaa');
      await control('Your name');
      await check('result');
      game.abort();
      await until(() => shown('li', game));
      await check('scores');
    });

    // axe cannot judge text over the glow of the box, nor single symbols.
    it(`has syntax colours of 4.5:1 or more, in the ${theme} theme`, async () => {
      const game = await started([TASK], `theme="${theme}"`);
      await submit(game, ...'aaaa');
      const backgrounds = [part('box'), shown('.differs')].map(
        (each) => getComputedStyle(each).backgroundColor,
      );
      const colours = new Set(
        all('[class^=as-], .wrong b', game).map((each) => getComputedStyle(each).color),
      );
      expect(colours.size).to.be.at.least(5);
      for (const colour of colours) {
        for (const background of backgrounds)
          expect(contrast(colour, background), colour).to.be.at.least(4.5);
      }
    });
  }
});
