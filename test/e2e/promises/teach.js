// What the examples of the guides for teachers promise.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shows } from '../docs-checks.js';
import { RUNNERS } from '../docs-runners.js';
import { opened, played, visited } from '../docs-stage.js';
import { eventually } from '../eventually.js';
import { dist } from '../site.js';

const read = (path) => readFileSync(path, 'utf8');

const PLATFORM = {
  before: '<script src="scorm12.js"></script><script>API = new Scorm12API({ logLevel: 5 })</script>',
  files: {
    'scorm12.js': read('node_modules/scorm-again/dist/scorm12.js'),
    'week-1.json': read('packages/core/formats/test/lesson-v1.json'),
  },
  ready: ({ app }) => eventually(async () => assert.equal(await app.evaluate((it) => it.progress.total), 3)),
};

const SPRINT_LAB =
  '<script type="module" src="course.js"></script><tetris-lab rules="modern" mode="sprint"></tetris-lab>';

/** Replaces the text of the editor or of the Emmet box. */
async function write({ app, page }, text) {
  await app.locator('.cm-content, input[part=answer]').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(text);
}

async function answer(player, text, key = 'Control+Enter') {
  await write(player, text);
  await player.page.keyboard.press(key);
}

const goOn = ({ app }) => app.locator('[part~=next]', { hasText: 'Next task' }).click();

const runIn = ({ app }) => app.evaluate((lab) => lab.run());

const opensTheProgrammingCourse = (title) =>
  opened(async (player) => {
    await shows(player.app, title);
    await answer(player, 'function columns() { return 10; }');
    await player.app.locator('[part~=success]').waitFor();
    assert.deepEqual(await player.app.evaluate(({ progress }) => [progress.solved, progress.total]), [1, 31]);
  });

async function winsASprint({ code }, open) {
  const player = await visited(open, RUNNERS.html(SPRINT_LAB));
  await write(player, code);
  const { passed, round } = await runIn(player);
  assert.ok(passed && round.lines >= 40);
  assert.deepEqual(player.complaints, []);
}

export const PROMISES = {
  'teach/bots.md#writing-a-bot js': winsASprint,
  'de/teach/bots.md#einen-bot-schreiben js': winsASprint,

  'teach/courses.md#the-programming-course html': opensTheProgrammingCourse(/Your first function/),
  'de/teach/courses.md#der-programmierkurs html': opensTheProgrammingCourse(/Deine erste Funktion/),

  'teach/lessons.md#lessons-on-your-page html': played(({ app }) => shows(app, /Solved!/)),

  'teach/lessons.md#kinds-of-task html': opened(async (player) => {
    await answer(player, 'ul>li+li+li', 'Enter');
    await goOn(player);
    await answer(player, 'function points(rows) { return 5 * rows * (rows + 1); }');
    await goOn(player);
    await answer(player, read(join(dist, 'examples/tidy.js')));
    await player.app.getByText('Lesson complete!').waitFor();
    assert.equal(await player.app.evaluate(({ progress }) => progress.solved), 3);
  }),

  'teach/lessons.md#follow-the-progress html': played(({ page }) =>
    shows(page.locator('output'), /^1 of 31$/),
  ),

  'teach/lessons.md#the-lab-by-itself html': opened(async (player) => {
    assert.deepEqual((await runIn(player)).examples, [false, false]);
    await write(player, 'function double(n) { return 2 * n; }');
    await player.page.reload();
    assert.deepEqual((await runIn(player)).examples, [true, true]);
  }),

  'teach/lessons.md#the-emmet-game html': opened(async ({ app }) => {
    const { status, solved, total } = await app.evaluate((game) => {
      game.start();
      for (const abbreviation of ['form>input[required]', 'dl>(dt+dd)*2']) game.submit(abbreviation);
      return game.state;
    });
    assert.deepEqual({ status, solved, total }, { status: 'over', solved: 2, total: 2 });
  }),

  'teach/platforms.md#in-a-package-of-your-own html': played(async ({ page }) => {
    await eventually(async () => assert.equal(await page.evaluate('API.cmi.core.score.raw'), '33'));
  }, PLATFORM),
};
