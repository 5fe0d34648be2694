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
  'play/accessibility.md#playing-with-a-screen-reader html': played(async (player) => {
    await player.wait(500);
    await shows(player.page.locator('tetris-announcer'), /New: .*Lands in row/);
  }),

  'de/play/playing.md#ins-intranet-stellen html': played(hasSettings({ lang: 'de' })),

  'page/embedding.md#plain-html html': played(),
  'page/embedding.md#your-own-arrangement html': played(async (player) => {
    const { score } = await player.state();
    assert.ok(score > 0);
    await shows(player.page.locator('tetris-score'), new RegExp(`Score ${score} `));
  }),
  'page/embedding.md#a-strict-content-policy html': played(async (player) => {
    await player.dropUntilOver();
    await player.wait(2000);
    await eventually(async () => assert.equal(await player.page.getByRole('dialog').count(), 1));
    assert.deepEqual(player.complaints, []);
    await assert.rejects(player.page.evaluate("document.body.innerHTML = ''"), /TrustedHTML/);
    player.complaints.length = 0;
  }),
  'page/embedding.md#attributes html': played(async (player) => {
    await player.press('Space');
    assert.deepEqual((await player.state()).outcome, { won: true, reason: 'goal' });
  }),
  'play/practice.md#stats html': played(({ page }) =>
    shows(page.locator('tetris-stats'), /Keys.{1,3}piece.* 1\.00/),
  ),

  'play/replays.md#replays html': played(async (player) => {
    await player.dropUntilOver();
    await player.wait(5000);
    const { status, board } = await player.at(player.page.locator('body > tetris-replay')).state();
    assert.deepEqual({ status, board }, { status: 'over', board: (await player.state()).board });
  }),
  'play/replays.md#studying-a-round html': played(async (player) => {
    await player.dropUntilOver();
    const watcher = player.at(player.page.locator('body > tetris-replay'));
    const replay = await player.app.evaluate((app) => app.replay);
    await watcher.app.evaluate((again, recorded) => (again.replay = recorded), replay);
    await watcher.button('Next piece').click();
    const { board, pieces } = await watcher.state();
    assert.ok(pieces > 0);
    await watcher.button('Play from here').click();
    const now = await player.state();
    assert.deepEqual([now.status, now.board], ['playing', board]);
  }),

  'restyle/theming.md#themes html': played(hasSettings({ theme: 'retro' })),
  'restyle/theming.md#properties css': played(),
  'restyle/theming.md#parts css': played(),
  'restyle/theming.md#parts html': opened(async ({ page }) => {
    assert.equal(await page.getByText('Coffee break').isVisible(), true);
  }),
  'restyle/theming.md#replacing-an-element html': played(async (player) => {
    const text = await player.page.locator('pre:focus').textContent();
    assert.equal(text.match(/#/g).length, 4);
    assert.equal(text.replaceAll('#', '.'), (await player.state()).board.join('\n'));
  }),
};
