import { emulateMedia } from '@web/test-runner-commands';
import { all, expect, itInFullRun, needs, stopClock, until } from '../../../../test/harness/index.js';
import { faultsOnEveryScreen, mountApp } from '../test/screens.js';

const style = (element, pseudo) => getComputedStyle(element, pseudo);

describe('the marks and the motion of <tetris-app>', function () {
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
    await until(() => marks().length);
    const shapes = new Set(marks().map(({ clipPath }) => clipPath));
    expect(shapes).to.have.length(7).and.not.include('inset(50%)').and.not.include('none');
  });

  itInFullRun('moves nothing on any screen when motion is reduced', async () => {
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
