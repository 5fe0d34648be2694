import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { examplesIn, RUNNERS } from './docs-examples.js';
import { idleStyles, unknownNames } from './docs-probes.js';
import { useBrowser } from './player.js';
import { dist, serveBuild } from './site.js';

const NOT_FOR_A_BROWSER = ['sh', 'text'];

const examples = ['README.md', 'docs/embedding.md', 'docs/lessons.md', 'docs/theming.md']
  .flatMap(examplesIn)
  .filter(({ language }) => !NOT_FOR_A_BROWSER.includes(language));

const stateOf = (game) => game.evaluate((element) => element.state);
const send = (game, command) => game.evaluate((element, detail) => element.send(detail), command);

async function showsTheResult(player) {
  assert.equal((await player.state()).goalLines, 5);
  await player.dropUntilOver();
  await player.page.getByText(`Your result: ${(await player.state()).score}`).waitFor();
}

/** What the examples under a heading promise besides a game that plays. Each is called in mid-round. */
const PROMISES = {
  React: showsTheResult,
  Vue: showsTheResult,

  async 'Your own arrangement'({ page }) {
    const { score } = await stateOf(page.locator('tetris-game'));
    assert.ok(score > 0);
    await page.locator('tetris-score').getByText(String(score), { exact: true }).waitFor();
  },

  async 'A strict content policy'(player) {
    await player.dropUntilOver();
    await player.wait(2000);
    await player.page.getByRole('dialog').waitFor();
    assert.deepEqual(player.complaints, []);
    await assert.rejects(player.page.evaluate("document.body.innerHTML = ''"), /TrustedHTML/);
    player.complaints.length = 0;
  },

  async 'Your own save server'(player) {
    const { page } = player;
    let stored;
    let status = 200;
    await page.route('**/api/round', (route) => {
      stored = route.request().postData() ?? stored;
      return route.fulfill({ status, contentType: 'application/json', body: stored });
    });
    const save = () =>
      page.locator('tetris-app').evaluate((app) => {
        const saved = new Promise((resolve) => app.addEventListener('tetris-saved', resolve));
        app.send({ type: 'save' });
        return saved.then((event) => event.detail);
      });

    const { board, piece } = await player.state();
    assert.deepEqual(await save(), { ok: true });
    await page.reload();
    await page.getByRole('button', { name: 'Continue my round' }).click();
    await waitUntil(async () => (await player.state()).loaded);
    await player.start();
    const loaded = await player.state();
    assert.deepEqual([loaded.board, loaded.piece], [board, piece]);
    assert.deepEqual(player.complaints, []);

    status = 503;
    assert.deepEqual(await save(), { ok: false, reason: 'The server answered 503.' });
    player.complaints.length = 0;
  },

  async 'Attributes of the app and the game'(player) {
    await player.press('Space');
    assert.deepEqual((await player.state()).outcome, { won: true, reason: 'goal' });
  },

  async 'Tasks as tags'({ page }) {
    await page.getByRole('heading', { name: 'Solved!' }).waitFor();
  },

  async 'Following the progress'({ page }) {
    assert.match(await page.locator('output').textContent(), /^1 of \d\d$/);
  },

  async Commands({ page }) {
    assert.match(await page.title(), /^[IOTL] has landed$/);
  },

  async 'Replacing an element'(player) {
    const text = await player.page.locator('pre:focus').textContent();
    assert.equal(text.match(/#/g).length, 4);
    assert.equal(text.replaceAll('#', '.'), (await player.state()).board.join('\n'));
  },
};

/** The page's clock stands still, and with it Playwright's own polling. */
async function waitUntil(holds) {
  for (const end = Date.now() + 10_000; !(await holds());) assert.ok(Date.now() < end, `Never: ${holds}`);
}

/** Starts a game by its button if it has one, and drops a piece by a real key. */
async function play(player, game) {
  if ((await stateOf(game)).status !== 'playing') {
    const start = game.getByRole('button', { name: /^(Start|Jouer)$/ });
    await ((await start.count()) ? start.click() : send(game, { type: 'start' }));
  }
  await game.evaluate((element) => element.focus());
  const { board } = await stateOf(game);
  await player.press('Space');
  assert.notDeepEqual((await stateOf(game)).board, board);
}

describe("the manual's examples", () => {
  const visit = useBrowser();
  const files = { 'blank.html': '<link rel="icon" href="data:,">' };
  let site;
  before(async () => {
    site = await serveBuild(files);
  });
  after(() => site.close());

  /** An example may keep our files in a folder of any name. */
  function serveOurFiles(route) {
    const url = route.request().url();
    if (!url.startsWith(new URL(site.url).origin)) return route.abort();
    const path = [dist, 'xliff'].map((folder) => join(folder, basename(url))).find(existsSync);
    return path ? route.fulfill({ path }) : route.continue();
  }

  for (const { file, heading, language, code } of examples) {
    it(`${file}, "${heading}": the ${language} works`, async () => {
      assert.ok(RUNNERS[language], `Nothing runs a block marked "${language}". Add a runner for it.`);
      const { html, script } = await RUNNERS[language](code);
      Object.assign(files, { 'example.html': html, 'example.js': script });
      const player = await visit(`${site.url}blank.html`);
      const { page } = player;
      await page.route('**', serveOurFiles);
      await page.goto(`${site.url}example.html`);

      const frame = page.frames().at(-1);
      await frame
        .locator('tetris-app, tetris-game, tetris-lesson, emmet-game')
        .first()
        .waitFor({ state: 'attached' });
      assert.deepEqual(await frame.evaluate(unknownNames), []);
      const idleAtRest = await page.evaluate(idleStyles);
      for (const game of await frame.locator('tetris-app, tetris-game, tetris-lesson').all())
        await play(player, game);
      const idleInPlay = await page.evaluate(idleStyles);
      assert.deepEqual(
        idleAtRest.filter((rule) => idleInPlay.includes(rule)),
        [],
      );

      if (file !== 'README.md') await PROMISES[heading]?.(player);
      assert.deepEqual(player.complaints, []);
      await page.close();
    });
  }

  it('are there for every promise that this test checks', () => {
    const headings = examples.map(({ heading }) => heading);
    assert.deepEqual(
      Object.keys(PROMISES).filter((heading) => !headings.includes(heading)),
      [],
    );
  });

  it('stand beside tables that name every attribute, field of the state and theme property', async () => {
    files['example.html'] = RUNNERS.html('<tetris-app></tetris-app>').html;
    const { page } = await visit(`${site.url}example.html`);
    const names = await page.locator('tetris-app').evaluate((app) => ({
      'docs/embedding.md': [
        ...app.constructor.observedAttributes.filter((name) => name !== 'id'),
        ...Object.keys(app.state),
      ],
      'docs/theming.md': [app, app.shadowRoot.querySelector('tetris-board')]
        .flatMap((element) => element.constructor.elementStyles)
        .flatMap(({ cssText }) => cssText.match(/--tetris-[\w-]+/g) ?? []),
    }));
    for (const [file, wanted] of Object.entries(names)) {
      const tables = readFileSync(file, 'utf8').match(/^\|.*/gm).join();
      assert.ok(wanted.length > 20);
      assert.deepEqual(
        [...new Set(wanted)].filter((name) => !tables.includes(`\`${name}\``)),
        [],
      );
    }
  });
});
