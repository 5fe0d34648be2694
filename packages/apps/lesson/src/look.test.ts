import { setViewport } from '@web/test-runner-commands';
import axe from 'axe-core';
import sinon from 'sinon';
import { THEME_NAMES } from '@tetris-elements/ui/page';
import {
  all,
  expect,
  isShown,
  layoutVariants,
  stopClock,
  until,
  useFont,
  variants,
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
import { faultsOnEveryScreen } from '../test/screens.js';

const AT_THE_TOP = 'style="position: absolute; top: 0; left: 0"';

const smallTargets = (front) =>
  controlsIn(front)
    .filter((control) => Math.min(boxOf(control).width, boxOf(control).height) < 43.9)
    .map((control) => `${labelOf(control)} is under 44 px`);

function overlaps(front) {
  if (front.matches('tetris-dialog')) return [];
  const tiles = all('.header, .stage, .panel, .instructions, [slot=action], .pad, .overview', front).filter(
    isShown,
  );
  return tiles.flatMap((one, index) =>
    tiles
      .slice(index + 1)
      .filter((other) => overlap(one, other))
      .map((other) => `${labelOf(one)} lies on ${labelOf(other)}`),
  );
}

/** The field shrinks for a long text one frame after the text has been measured. */
async function fitsAfterLayout(lesson, height) {
  for (let frames = 0; frames < 4 && lesson.offsetHeight > height; frames++)
    await new Promise(requestAnimationFrame);
  return lesson.offsetHeight <= height;
}

const spills = (front) =>
  all('.instructions, .overlay', front)
    .filter((box) => box.scrollHeight > box.clientHeight + 1)
    .map((box) => `${labelOf(box)} runs over`);

describe('the look of <tetris-lesson>, in a wide font', function () {
  useFont('wide');
  this.timeout(120_000);
  let clock;
  beforeEach(() => {
    clock = stopClock();
    sinon.stub(HTMLAnchorElement.prototype, 'click');
  });
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height, scale = 100] of layoutVariants([
    [320, 568],
    [390, 844],
    [568, 320],
    [844, 390],
    [800, 600],
    [1366, 768],
    [360, 640, 200],
    [1366, 768, 200],
  ])) {
    it(`has targets of 44 px and nothing cut off or overlapping at ${width} × ${height}, ${scale} %`, async () => {
      await setViewport({ width, height });
      const inspect = async (front, lesson) => [
        ...(scale === 100 && !(await fitsAfterLayout(lesson, height))
          ? [`${lesson.offsetHeight} px is too tall`]
          : []),
        ...[smallTargets, overlaps, spills, clipped, brokenWords].flatMap((check) => check(front)),
        ...(document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : []),
        ...(scale === 100 ? outOfView(front) : []),
      ];
      expect(await faultsOnEveryScreen(AT_THE_TOP, inspect, { scale })).to.equal('');
    });
  }

  for (const theme of variants(THEME_NAMES)) {
    it(`has no fault under axe in the ${theme} theme`, async () => {
      await setViewport({ width: 1366, height: 768 });
      const faults = await faultsOnEveryScreen(`theme="${theme}" ${AT_THE_TOP}`, async (front) => {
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
