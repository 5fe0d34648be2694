// What the examples promise on the pages that have no file of their own here.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { LAYERS } from '../../../scripts/package/folders.js';
import { hasSettings, shows } from '../docs-checks.js';
import { RUNNERS } from '../docs-runners.js';
import { opened, played, prints, send, visited } from '../docs-stage.js';
import { eventually } from '../eventually.js';

const read = (path) => readFileSync(path, 'utf8');

async function showsTheResult(player) {
  assert.equal((await player.state()).goalLines, 5);
  await player.dropUntilOver();
  await shows(player.page.locator('main'), new RegExp(`Your result: +${(await player.state()).score}`));
}

const EMMET = '<script type="module" src="emmet.js"></script>';

async function winsWithTheOwnTasks({ app }) {
  const { status, solved, total } = await app.evaluate((game) => {
    game.start();
    for (const answer of ['form>input[required]', 'dl>(dt+dd)*2']) game.submit(answer);
    return game.state;
  });
  assert.deepEqual({ status, solved, total }, { status: 'over', solved: 2, total: 2 });
}

/** A page of ours that tries a block of data. `serve` gives its `markup` and `files`. */
const asData = (serve, promise) => async (example, open) => {
  const { markup, files } = serve(example.code);
  const player = await visited(open, { ...RUNNERS.html(markup), files });
  await promise(player, example.code);
  assert.deepEqual(player.complaints, []);
};

const storedAt = (key, markup) => (json) => ({
  markup: `<script>localStorage.setItem('${key}', ${JSON.stringify(json)})</script>${markup}`,
});

const rulesShow = (text) => async (player) => {
  await player.button('Rules').click();
  await shows(player.app, text);
};

const PLATFORM = {
  before: '<script src="scorm12.js"></script><script>API = new Scorm12API({ logLevel: 5 })</script>',
  files: {
    'scorm12.js': read('node_modules/scorm-again/dist/scorm12.js'),
    'week-1.json': read('packages/core/formats/test/lesson-v1.json'),
  },
  ready: ({ app }) => eventually(async () => assert.equal(await app.evaluate((it) => it.progress.total), 3)),
};

export const PROMISES = {
  'teach/bots.md#bots js': prints(/won: true.* 4\d lines/),
  'teach/bots.md#in-a-page html': played((player) =>
    eventually(async () => {
      await player.wait(400);
      assert.ok((await player.state()).pieces >= 4, 'the bot has placed pieces');
      // Left alone, they would have taken 20 seconds each.
      assert.ok((await player.state()).elapsed < 20_000);
    }),
  ),

  'teach/emmet.md#the-emmet-typing-game html': opened(async (player) => {
    await player.start();
    assert.equal((await player.state()).total, 45);
  }),
  'teach/emmet.md#your-own-tasks html': opened(winsWithTheOwnTasks, { before: EMMET }),
  'teach/emmet.md#your-own-tasks js': opened(winsWithTheOwnTasks, {
    markup: `${EMMET}<emmet-game></emmet-game>`,
  }),

  'teach/lessons.md#tasks-as-tags html': played(({ app }) => shows(app, /Solved!/)),
  'teach/lessons.md#following-the-progress html': played(({ page }) =>
    shows(page.locator('output'), /^1 of \d\d$/),
  ),

  'teach/platforms.md#learning-platforms html': played(async ({ page }) => {
    await eventually(async () => assert.equal(await page.evaluate('API.cmi.core.score.raw'), '33'));
  }, PLATFORM),
  'teach/platforms.md#stored-progress text': asData(
    (data) => ({
      markup: `${PLATFORM.before}<script>API.cmi.suspend_data = '${data.trim()}'</script><tetris-lesson scorm></tetris-lesson>`,
      files: PLATFORM.files,
    }),
    // The lesson writes back only the records that it could read.
    async (player, data) => {
      await player.start();
      const [, attempt, , records] = data.trim().split(':');
      const written = new RegExp(`^tetris2:${attempt}:\\w+:\\w+,${records}$`);
      await eventually(async () => assert.match(await player.page.evaluate('API.cmi.suspend_data'), written));
    },
  ),
};
