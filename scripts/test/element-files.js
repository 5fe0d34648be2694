import { filesIn } from '../files.js';

/**
 * These tests send commands and read state or text. They use no real input, layout, focus, storage or sound, so
 * they cannot end differently in another browser. The arithmetic of each browser is checked in `test/release`.
 */
const ALIKE_IN_EVERY_BROWSER = [
  'apps/app/src/start/best-scores',
  'elements/announcer/src/match',
  'elements/bot/src/bot',
  'apps/emmet/src/scripting',
  'elements/game/src/attributes',
  'elements/game/src/challenge',
  'elements/game/src/gamepad',
  'elements/game/src/match',
  'elements/game/src/round-attributes',
  'elements/game/src/rounds',
  'elements/game/src/saving',
  'elements/game/src/variant',
  'apps/studio/src/results/marks',
]
  .map((name) => `packages/${name}.test.ts`)
  .concat('test/release/manifest.test.ts');

/**
 * The element tests that a browser runs: all in Chromium, and elsewhere those that can differ.
 *
 * @param {string} browser
 */
export function elementTests(browser = 'chromium') {
  return ['packages', 'test/release']
    .flatMap((folder) => filesIn(folder, '.test.ts'))
    .filter((path) => !path.endsWith('.node.test.ts'))
    .filter((path) => browser === 'chromium' || !ALIKE_IN_EVERY_BROWSER.includes(path));
}
