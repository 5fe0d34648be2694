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
  'page/embedding.md#react jsx': played(showsTheResult),
  'page/embedding.md#vue vue': played(showsTheResult),
  'page/embedding.md#svelte svelte': played(showsTheResult),
  'page/embedding.md#your-own-save-server html': played(async (player) => {
    const { page } = player;
    let stored;
    let status = 200;
    await page.route('**/api/round', (route) => {
      stored = route.request().postData() ?? stored;
      return route.fulfill({ status, contentType: 'application/json', body: stored });
    });
    const save = () =>
      player.app.evaluate((app) => {
        const saved = new Promise((resolve) => app.addEventListener('tetris-saved', resolve));
        app.send({ type: 'save' });
        return saved.then((event) => event.detail);
      });

    const { board, piece } = await player.state();
    assert.deepEqual(await save(), { ok: true });
    await page.reload();
    await page.getByRole('button', { name: 'Continue my round' }).click();
    await eventually(async () => assert.equal((await player.state()).loaded, true));
    await player.start();
    const loaded = await player.state();
    assert.deepEqual([loaded.board, loaded.piece], [board, piece]);
    assert.deepEqual(player.complaints, []);

    status = 503;
    assert.deepEqual(await save(), { ok: false, reason: 'The server answered 503.' });
    player.complaints.length = 0;
  }),
  'page/embedding.md#commands js': opened(async ({ page }) => {
    assert.match(await page.title(), /^[IOTL] has landed$/);
  }),

  'app/engine.md#a-search js': prints(/won: true.* 4\d lines/),

  'app/settings.md#settings html': played(async (player) => {
    const form = player.page.locator('tetris-settings');
    await form.getByRole('tab', { name: 'Sound' }).click();
    await form.getByRole('checkbox').or(form.getByRole('switch')).click();
    await hasSettings({ muted: true })(player);
  }),
  'app/settings.md#settings js': opened(hasSettings({ theme: 'dark', keys: { hold: ['ShiftLeft'] } }), {
    markup: '<tetris-game></tetris-game>',
  }),
  'app/settings.md#keys-and-buttons js': opened(
    hasSettings({ buttons: { 'hard-drop': [0], 'rotate-left': [2] } }),
  ),

  'app/solver.md#solver js': prints(/solved 5 .*won: true/),
};
