// What the tutorial promises, in both languages and on its page about Lit.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { shows } from '../docs-checks.js';
import { examplesIn } from '../docs-pages.js';
import { unknownNames } from '../docs-probes.js';
import { dropOnePiece, followed, passes } from '../docs-stage.js';
import { dist } from '../site.js';

const meterOf = ({ page }) => page.locator('stack-meter');
const showsHeight = (player, height) => shows(meterOf(player), new RegExp(`^ ?(Height|Höhe): ${height}\\b`));

/** Saves the page in a folder that has only the classic script, and opens it from there, as a double click does. */
async function doubleClick(open, html, promise) {
  const folder = mkdtempSync(join(tmpdir(), 'tutorial-'));
  try {
    copyFileSync(join(dist, 'tetris.classic.js'), join(folder, 'tetris.classic.js'));
    writeFileSync(join(folder, 'meter.html'), html);
    const visitor = await open({ html: '<link rel="icon" href="data:,">' });
    await visitor.page.goto(pathToFileURL(join(folder, 'meter.html')).href);
    // The link reads `for`, so the pupil's element does not declare it.
    const unknown = (await visitor.page.evaluate(unknownNames)).filter((name) => name !== 'for');
    assert.deepEqual(unknown, []);
    await promise(visitor.at(visitor.page.locator('tetris-game')));
    assert.deepEqual(visitor.complaints, []);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function countsThePile(player) {
  await showsHeight(player, '0');
  await dropOnePiece(player);
  await showsHeight(player, '[12]');
  await player.press('Escape');
  await showsHeight(player, '0');
}

/** The player has dropped one piece. */
async function takesBack(player) {
  const button = meterOf(player).getByRole('button');
  await showsHeight(player, '[12]');
  await button.click();
  await showsHeight(player, '0');
  assert.equal(await button.isDisabled(), true);
  await player.press('Space');
  await showsHeight(player, '[12]');
}

async function dropsAndTakesBack(player) {
  await dropOnePiece(player);
  await takesBack(player);
}

/** After the element has been closed, the title follows the game only if the element still listens. */
const closes = (stillListens) => async (player) => {
  await dropOnePiece(player);
  const title = await player.page.title();
  assert.match(title, /: [12]$/);
  await meterOf(player).getByRole('button').click();
  assert.equal(await meterOf(player).count(), 0);
  for (let piece = 0; piece < 2; piece++) await player.press('Space');
  assert.equal((await player.state()).pieces, 3);
  assert.equal((await player.page.title()) !== title, stillListens);
};

/** The promises of one language, whose examples are a page, four scripts for it, and a tag. */
function promisesOf(file, greeting) {
  const examples = examplesIn(file);
  const withScript = (code) => examples[0].code.replace(/(?<=<script>).*(?=<\/script>)/s, () => code);
  const asScript =
    (promise) =>
    ({ code }, open) =>
      doubleClick(open, withScript(code), promise);

  const steps = [
    ({ code }, open) => doubleClick(open, code, (player) => shows(meterOf(player), greeting)),
    asScript(countsThePile),
    asScript(dropsAndTakesBack),
    async ({ code }, open) => {
      await doubleClick(open, withScript(code), closes(false));
      await doubleClick(open, withScript(code.replace(/.*removeEventListener/, '//$&')), closes(true));
    },
    asScript(dropsAndTakesBack),
    ({ code }, open) => {
      const page = withScript(examples.at(-2).code).replace(/<stack-meter .*/, '');
      return doubleClick(open, page.replace('<tetris-game', `${code}$&`), dropsAndTakesBack);
    },
  ];
  return Object.fromEntries(steps.map((promise, index) => [examples[index].name, promise]));
}

export const PROMISES = {
  ...promisesOf('docs/app/tutorial.md', /Hello/),
  ...promisesOf('docs/de/app/tutorial.md', /Grüße/),

  'app/lit.md#2-write-the-element js': followed(takesBack),
  'app/lit.md#2-write-the-element html': followed((player) => showsHeight(player, '[12]')),
  'app/lit.md#3-test-it js': passes(2),
};
