import { setViewport } from '@web/test-runner-commands';
import { all } from '../../../../test/harness/index.js';
import { boxOf, brokenWords, controlsIn, labelOf } from '../../../../test/harness/layout.js';

/** Runs each check on each screen that `screens` leads to: on its dialog if it has one, else on `root`. */
export async function faultsOn(screens, root, ...checks) {
  const faults = [];
  for await (const screen of screens)
    for (const check of checks)
      for (const fault of await check(all('tetris-dialog')[0] ?? root)) faults.push(`${screen}: ${fault}`);
  return faults.join('\n');
}

/** Ten cells of 44 px would not fit a phone. */
const leastSize = (control) => (control.role === 'gridcell' ? 24 : 43.9);

const smallTargets = (front) =>
  controlsIn(front)
    .filter((control) => Math.min(boxOf(control).width, boxOf(control).height) < leastSize(control))
    .map((control) => `${labelOf(control)} is too small`);

/** Looks at the screen in each of these windows, which is quicker than walking to it again for each. */
export const layoutFaultsAt =
  (...sizes) =>
  async (front) => {
    const faults = [];
    for (const [width, height] of sizes) {
      await setViewport({ width, height });
      const sideways = document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : [];
      for (const fault of [...smallTargets(front), ...brokenWords(front), ...sideways])
        faults.push(`${fault} at ${width} × ${height}`);
    }
    return faults;
  };
