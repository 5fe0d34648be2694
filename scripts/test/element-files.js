import { filesIn } from '../files.js';

/**
 * These tests send commands and read state or text. They use no real input, layout, focus, storage or sound, so
 * they cannot end differently in another browser. The arithmetic of each browser is checked in `test/release`.
 */
const ALIKE_IN_EVERY_BROWSER = [
  'announcer/src/match',
  'bot/src/bot',
  'emmet/src/scripting',
  'game/src/attributes',
  'game/src/gamepad',
  'game/src/match',
  'game/src/round-attributes',
  'game/src/rounds',
  'game/src/saving',
  'studio/src/results/marks',
  'tetris-ui/src/scores/bests',
].map((name) => `packages/${name}.test.ts`);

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
