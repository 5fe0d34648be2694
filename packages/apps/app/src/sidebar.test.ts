import { setViewport } from '@web/test-runner-commands';
import {
  expect,
  layoutVariants,
  passTime,
  rendered,
  stopClock,
  tap,
  topOut,
  useFont,
} from '../../../../test/harness/index.js';
import {
  boxOf,
  brokenWords,
  clipped,
  controlsIn,
  labelOf,
  outOfView,
  overlap,
} from '../../../../test/harness/layout.js';
import { frontDialog, mountApp, part, press } from '../test/screens.js';

const CORNER = 'style="position: absolute; top: 0; left: 0"';

const smallTargets = (front) =>
  controlsIn(front)
    .filter((control) => boxOf(control).width < 24 || boxOf(control).height < 43.9)
    .map((control) => `${labelOf(control)} is too small`);

const faultsIn = (front) => [clipped, brokenWords, smallTargets].flatMap((check) => check(front));

describe('<tetris-app standalone> in a narrow frame', () => {
  useFont('wide');
  // A scroll bar would take its width from the game.
  before(() => (document.documentElement.style.overflow = 'hidden'));
  beforeEach(() => void stopClock());
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, fieldWidth, rules, mode] of layoutVariants([
    [200, 160, 'modern', 'marathon'],
    [160, 130, 'modern', 'relaxed'],
    [160, 130, 'bib', 'versus'],
    [280, 170, 'modern', 'versus'],
  ])) {
    it(`plays ${rules} ${mode} at ${width} × 600, on a field of ${fieldWidth} px and with every button in view`, async () => {
      await setViewport({ width, height: 600 });
      const game = await mountApp(`standalone lang="de" ${CORNER}`);
      game.send({ type: 'configure', settings: { rules, mode, hint: false } });
      await part('empty');
      expect(faultsIn(game), 'start').to.eql([]);

      await press('start');
      passTime(game.state.countdown);
      tap(game, 'hard-drop');
      expect(boxOf(await part('field')).width).to.equal(fieldWidth);
      for (const type of ['resume', 'pause']) {
        game.send({ type });
        await rendered();
        expect([...faultsIn(game), ...outOfView(game)], type).to.eql([]);
      }

      await press('resume');
      passTime(game.state.countdown);
      topOut(game);
      await part(mode === 'marathon' ? 'name-field' : 'again');
      expect([...faultsIn(frontDialog()), ...outOfView(frontDialog())], 'result').to.eql([]);
    });
  }

  for (const width of layoutVariants([280, 160, 340])) {
    it(`fits the menu and the choice of the opponent on the field at ${width} px, without scores`, async () => {
      await setViewport({ width, height: 600 });
      const game = await mountApp(`standalone without="scores" mode="versus" lang="de" ${CORNER}`);
      expect(overlap(await part('stronger'), await part('menu'))).to.equal(false);
      expect(faultsIn(game)).to.eql([]);
    });
  }
});
