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
  'README.md#what-it-has html': played(),

  'accessibility.md#playing-with-a-screen-reader html': played(async (player) => {
    await player.wait(500);
    await shows(player.page.locator('tetris-announcer'), /New: .*Lands in row/);
  }),

  'anleitung.md#ins-intranet-stellen html': played(hasSettings({ lang: 'de' })),

  'architecture.md#architecture text': asData(
    () => ({ markup: '<tetris-app></tetris-app>' }),
    async (player, diagram) => {
      const events = diagram.match(/(?<!<)tetris-[a-z]+/g);
      await send(player, { type: 'start' });
      await player.app.evaluate((app, types) => {
        window.heard = new Set();
        for (const type of types) app.addEventListener(type, () => window.heard.add(type), { capture: true });
        app.focus();
      }, events);
      const heard = () => player.page.evaluate(() => [...window.heard].sort());
      await player.press('Space');
      assert.deepEqual(await heard(), ['tetris-lock', 'tetris-state']);

      await player.app.locator('tetris-controls [part~="left"]').click();
      await player.dropUntilOver();
      await send(player, { type: 'start' });
      await send(player, { type: 'save' });
      assert.deepEqual(await heard(), events.sort());
    },
  ),
  'architecture.md#the-layers text': ({ code }) => {
    const rows = [...code.matchAll(/^ +(\w+)\/ +(.*?) {3}/gm)];
    assert.deepEqual(
      rows.map(([, layer]) => layer),
      LAYERS,
    );
    for (const [, layer, list] of rows) {
      const names = list.match(/[\w-]+/g).sort();
      const folders = readdirSync(`packages/${layer}`);
      assert.deepEqual(names, list.endsWith('…') ? folders.filter((name) => names.includes(name)) : folders);
    }
  },

  'bots.md#bots js': prints(/won: true.* 4\d lines/),
  'bots.md#in-a-page html': played((player) =>
    eventually(async () => {
      await player.wait(400);
      assert.ok((await player.state()).pieces >= 4, 'the bot has placed pieces');
      // Left alone, they would have taken 20 seconds each.
      assert.ok((await player.state()).elapsed < 20_000);
    }),
  ),

  'embedding.md#plain-html html': played(),
  'embedding.md#your-own-arrangement html': played(async (player) => {
    const { score } = await player.state();
    assert.ok(score > 0);
    await shows(player.page.locator('tetris-score'), new RegExp(`Score ${score} `));
  }),
  'embedding.md#react jsx': played(showsTheResult),
  'embedding.md#vue vue': played(showsTheResult),
  'embedding.md#svelte svelte': played(showsTheResult),
  'embedding.md#a-strict-content-policy html': played(async (player) => {
    await player.dropUntilOver();
    await player.wait(2000);
    await eventually(async () => assert.equal(await player.page.getByRole('dialog').count(), 1));
    assert.deepEqual(player.complaints, []);
    await assert.rejects(player.page.evaluate("document.body.innerHTML = ''"), /TrustedHTML/);
    player.complaints.length = 0;
  }),
  'embedding.md#your-own-save-server html': played(async (player) => {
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
  'embedding.md#attributes html': played(async (player) => {
    await player.press('Space');
    assert.deepEqual((await player.state()).outcome, { won: true, reason: 'goal' });
  }),
  'embedding.md#commands js': opened(async ({ page }) => {
    assert.match(await page.title(), /^[IOTL] has landed$/);
  }),

  'emmet.md#the-emmet-typing-game html': opened(async (player) => {
    await player.start();
    assert.equal((await player.state()).total, 45);
  }),
  'emmet.md#your-own-tasks html': opened(winsWithTheOwnTasks, { before: EMMET }),
  'emmet.md#your-own-tasks js': opened(winsWithTheOwnTasks, { markup: `${EMMET}<emmet-game></emmet-game>` }),

  'engine.md#a-search js': prints(/won: true.* 4\d lines/),

  'formats.md#settings json': asData(
    storedAt('tetris-elements/tetris/default/settings', '<tetris-app></tetris-app>'),
    hasSettings({ lang: 'de', scale: 125, keys: { left: ['KeyJ'] } }),
  ),
  'formats.md#language-files json': asData(
    storedAt('tetris-elements/shared/default/languages', '<tetris-app lang="fr"></tetris-app>'),
    rulesShow(/1 ligne /),
  ),

  'lessons.md#tasks-as-tags html': played(({ app }) => shows(app, /Solved!/)),
  'lessons.md#following-the-progress html': played(({ page }) =>
    shows(page.locator('output'), /^1 of \d\d$/),
  ),

  'practice.md#stats html': played(({ page }) =>
    shows(page.locator('tetris-stats'), /Keys.{1,3}piece.* 1\.00/),
  ),

  'replays.md#replays html': played(async (player) => {
    await player.dropUntilOver();
    await player.wait(5000);
    const { status, board } = await player.at(player.page.locator('body > tetris-replay')).state();
    assert.deepEqual({ status, board }, { status: 'over', board: (await player.state()).board });
  }),
  'replays.md#studying-a-round html': played(async (player) => {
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

  'scorm.md#learning-platforms html': played(async ({ page }) => {
    await eventually(async () => assert.equal(await page.evaluate('API.cmi.core.score.raw'), '33'));
  }, PLATFORM),
  'scorm.md#stored-progress text': asData(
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

  'settings.md#settings html': played(async (player) => {
    const form = player.page.locator('tetris-settings');
    await form.getByRole('tab', { name: 'Sound' }).click();
    await form.getByRole('checkbox').or(form.getByRole('switch')).click();
    await hasSettings({ muted: true })(player);
  }),
  'settings.md#settings js': opened(hasSettings({ theme: 'dark', keys: { hold: ['ShiftLeft'] } }), {
    markup: '<tetris-game></tetris-game>',
  }),
  'settings.md#keys-and-buttons js': opened(
    hasSettings({ buttons: { 'hard-drop': [0], 'rotate-left': [2] } }),
  ),

  'solver.md#solver js': prints(/solved 5 .*won: true/),

  'theming.md#themes html': played(hasSettings({ theme: 'retro' })),
  'theming.md#properties css': played(),
  'theming.md#parts css': played(),
  'theming.md#parts html': opened(async ({ page }) => {
    assert.equal(await page.getByText('Coffee break').isVisible(), true);
  }),
  'theming.md#replacing-an-element html': played(async (player) => {
    const text = await player.page.locator('pre:focus').textContent();
    assert.equal(text.match(/#/g).length, 4);
    assert.equal(text.replaceAll('#', '.'), (await player.state()).board.join('\n'));
  }),
};
