// The ways to try an example. Each makes a check, which is called with the example and with `open` of docs.test.js.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { examplesIn, filesSavedFrom } from './docs-pages.js';
import { idleStyles, unknownNames } from './docs-probes.js';
import { bundle, pageOf, RUNNERS, SCRIPT } from './docs-runners.js';
import { fileUrl } from './site.js';

const GAMES = 'tetris-app, tetris-game, tetris-lesson';

export const send = ({ app }, command) => app.evaluate((game, detail) => game.send(detail), command);

/** Starts a game by its button if it has one, and drops a piece by a real key. */
export async function dropOnePiece(player) {
  if ((await player.state()).status !== 'playing') {
    const start = player.button('Start');
    await ((await start.count()) ? start.click() : send(player, { type: 'start' }));
  }
  await player.app.evaluate((game) => game.focus());
  const { pieces } = await player.state();
  await player.press('Space');
  assert.equal((await player.state()).pieces, pieces + 1);
}

/**
 * Opens a page whose every name must exist, and gives a player in front of its game, if it has one.
 *
 * @param {object} served `html`, its `script`, and other `files` by name.
 */
export async function visited(open, served) {
  const visitor = await open(served);
  const frame = visitor.page.frames().at(-1);
  await frame.locator(`${GAMES}, emmet-game, tetris-lab`).first().waitFor({ state: 'attached' });
  assert.deepEqual(await frame.evaluate(unknownNames), []);
  return visitor.at(frame.locator(`${GAMES}, emmet-game, tetris-lab`).first());
}

/**
 * The example is opened in a browser, and `promise` gets the player.
 *
 * @param {object} [around] The `markup` that a script works on, what comes `before` the example, and other `files`.
 */
export const opened =
  (promise, { markup, before = '', files } = {}) =>
  async ({ language, code }, open) => {
    const player = await visited(open, { ...(await RUNNERS[language](before + code, markup)), files });
    await promise(player);
    assert.deepEqual(player.complaints, []);
  };

/** Besides, its game takes a key, and each of its style rules changes something. `promise` is called in mid-round. */
export const played = (promise, around) =>
  opened(async (player) => {
    await around?.ready?.(player);
    const idleAtRest = await player.page.evaluate(idleStyles);
    await dropOnePiece(player);
    const idleInPlay = await player.page.evaluate(idleStyles);
    assert.deepEqual(
      idleAtRest.filter((rule) => idleInPlay.includes(rule)),
      [],
    );
    await promise?.(player);
  }, around);

/** The example is a program for Node, whose output must match. */
export function prints(output) {
  async function check({ code }) {
    const program = code.replace(
      /'tetris-elements\/(\w+)'/g,
      (_, entry) => `'${fileUrl(`lib/${entry}.js`)}'`,
    );
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program]);
    assert.match(stdout, output);
  }
  return Object.assign(check, { output });
}

/** The files that a reader of the page on Lit has once this example's step is done. */
function projectAt({ file, name }) {
  const examples = examplesIn(file);
  const step = name.split(' ')[0];
  return filesSavedFrom(
    examples.slice(0, examples.findLastIndex((each) => each.name.startsWith(`${step} `)) + 1),
  );
}

/** The tutorial's page is played as it stands after this step. `promise` gets the player, after one piece. */
export const followed = (promise) => async (example, open) => {
  const files = projectAt(example);
  const [inline, main] = /<script type="module">(.*?)<\/script>/s.exec(files['index.html']);
  const html = files['index.html'].replace(inline, `<link rel="icon" href="data:,">${SCRIPT}`);
  const player = await visited(open, { html, script: await bundle({ ...files, 'main.js': main }) });
  await dropOnePiece(player);
  await promise(player);
  assert.deepEqual(player.complaints, []);
};

/** The little of Mocha that the tutorial's test uses. test/package runs that test with the real tools. */
const MOCHA = `window.tests = [];
  let prepare;
  window.describe = (title, body) => body();
  window.beforeEach = (work) => (prepare = work);
  window.it = (title, body) => tests.push(async () => (prepare(), await body()));`;

/** The example is a test file, which has this many tests, and all pass. */
export const passes = (count) => async (example, open) => {
  const main = "import './mocha.js'; import './stack-meter.test.js';";
  const script = await bundle({ ...projectAt(example), 'mocha.js': MOCHA, 'main.js': main });
  const { page, complaints } = await open({ html: pageOf(SCRIPT, ''), script });
  assert.equal(await page.evaluate(() => window.tests.length), count);
  for (let index = 0; index < count; index++) await page.evaluate((at) => window.tests[at](), index);
  assert.deepEqual(complaints, []);
};
