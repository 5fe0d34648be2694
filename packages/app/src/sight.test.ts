import { emulateMedia } from '@web/test-runner-commands';
import { THEME_NAMES } from '@tetris-elements/ui/themes';
import { all, expect, needs, rendered, stopClock, tap } from '../../../test/harness/index.js';
import { contrast } from '../../ui/test/contrast.js';
import { faultsOnEveryScreen, mountApp, part } from '../test/screens.js';

const style = (element, pseudo) => getComputedStyle(element, pseudo);
const colourOf = (block) => style(block).backgroundColor;

describe('<tetris-app> for other eyes', function () {
  this.timeout(60_000);
  beforeEach(() => void stopClock());

  it('gives each of the seven pieces a mark of its own, once marks are on', async () => {
    const game = await mountApp('start-board="IOTSZJL..."');
    const marks = () =>
      all('[part~=field] [part~=block]', game)
        .map((block) => style(block, '::after'))
        .filter(({ content }) => content !== 'none');
    expect(marks()).to.have.length(0);
    game.send({ type: 'configure', settings: { marks: true } });
    await rendered();
    const shapes = new Set(marks().map(({ clipPath }) => clipPath));
    expect(shapes).to.have.length(7).and.not.include('inset(50%)').and.not.include('none');
  });

  for (const theme of THEME_NAMES) {
    it(`shows every piece at 3:1 or more in the preview of the ${theme} theme`, async () => {
      const game = await mountApp(`theme="${theme}" rules="modern" queue="OIOTSZJL"`);
      game.send({ type: 'start' });
      const panel = await part('next');
      const ratios = new Map();
      while (ratios.size < 7 && game.state.status === 'playing') {
        for (const block of all('i', panel))
          ratios.set(block.className, contrast(colourOf(block), colourOf(panel)));
        tap(game, 'hard-drop');
        await rendered();
      }
      expect(ratios).to.have.length(7);
      expect(Math.min(...ratios.values())).to.be.at.least(3);
    });
  }

  it('moves nothing on any screen when motion is reduced', async () => {
    const moving = async () => {
      const game = await mountApp();
      const faults = await faultsOnEveryScreen(game, (_, { moving }) => moving);
      game.remove();
      return faults;
    };
    await needs('media');
    await emulateMedia({ reducedMotion: 'reduce' });
    const reduced = await moving().finally(() => emulateMedia({ reducedMotion: 'no-preference' }));
    expect(reduced).to.equal('');
    expect(await moving()).to.include('rise');
  });
});
