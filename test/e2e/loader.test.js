import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { Linter } from 'eslint';
import { eventually } from './eventually.js';
import { assertShown } from './shown.js';
import { dist, useSite } from './site.js';

const LOADER = '<script src="tetris-loader.js?v=2"></script>';
const DIV = '<div class="tetris">Hier ist <mark>Tetris</mark></div>';

const scriptsOf = ({ requests }) =>
  requests.map((url) => url.split('/').at(-1)).filter((name) => name.includes('.js'));
const append = ({ page }, markup) =>
  page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), markup);

describe('tetris-loader.js', () => {
  const open = useSite();

  it('is ES5 in ASCII', () => {
    const code = readFileSync(join(dist, 'tetris-loader.js'), 'utf8');
    assert.deepEqual(
      new Linter().verify(code, { languageOptions: { ecmaVersion: 5, sourceType: 'script' } }),
      [],
    );
    assert.match(code, /^[\n -~]+$/);
  });

  it('loads nothing until a game appears outside an editor, as in a live preview', async () => {
    const player = await open(`${LOADER}<p class="tetris">Text</p><div contenteditable>${DIV}</div>`);
    assert.deepEqual(scriptsOf(player), ['tetris-loader.js?v=2']);
    await append(player, DIV);
    await player.playAndSave();
    assert.deepEqual(scriptsOf(player), ['tetris-loader.js?v=2', 'tetris.classic.js?v=2']);
    assert.equal(await player.page.locator('[contenteditable]').innerHTML(), DIV);
    assert.deepEqual(player.complaints, []);
  });

  it('gives each div one game, however often and whenever it is included', async () => {
    const player = await open(`${DIV}${LOADER}${LOADER}<div class="tetris" data-mode="dig"></div>`);
    await player.page.addScriptTag({ url: 'tetris-loader.js' });
    await assertShown(player.at(player.app.last()).button('Start'));
    assert.deepEqual(await player.app.evaluateAll((all) => all.map(({ state }) => state.mode)), [
      'marathon',
      'dig',
    ]);
    assert.equal(scriptsOf(player).filter((name) => name.includes('classic')).length, 1);
    assert.equal(await player.page.locator('mark').isVisible(), false);
  });

  it('passes on every attribute of the app that names no URL, and shows what it refuses', async () => {
    const player = await open(LOADER + DIV);
    await assertShown(player.button('Start'));
    const observed = await player.app.evaluate((app) => app.constructor.observedAttributes);
    const refused = ['id', 'translations', 'sounds', 'onclick', 'style', 'class', 'hidden'];
    const names = [...new Set([...observed, ...refused, 'mw'])];
    await append(player, `<div class="tetris" ${names.map((name) => `data-${name}`).join(' ')}></div>`);
    assert.deepEqual(
      await player.app.last().evaluate((app) => app.getAttributeNames()),
      observed.filter((name) => !refused.includes(name)),
    );
    const notes = await player.page.locator('.tetris-problem').allTextContents();
    assert.deepEqual(notes.map((note) => /data-(\w+)/.exec(note)[1]).sort(), refused.sort());
  });

  it('shows a senseless value as text in the page language, and keeps the rest of a page whose div is not closed', async () => {
    const player = await open(`${LOADER}<div class="tetris" data-mode="<i>x</i>" /><h2>Weiter</h2>`);
    await assertShown(player.page.getByText(/ignoriert die Angabe mode="<i>x<\/i>".*one of marathon/));
    await player.start();
    assert.ok(await player.page.locator('.tetris > h2').isVisible());
  });

  for (const [failure, fail] of [
    ['is missing', (route) => route.fulfill({ status: 404 })],
    ['is something else', (route) => route.fulfill({ body: '<h1>Log in</h1>' })],
  ]) {
    it(`reserves the space, and gives it back with the text if the script ${failure}`, async () => {
      const player = await open(LOADER);
      const { page } = player;
      let route;
      await page.route('**/tetris.classic.js*', (held) => (route = held));
      await append(player, DIV);
      assert.ok((await page.locator('.tetris').boundingBox()).height > 500);
      assert.ok(await page.locator('mark').isVisible());
      await eventually(() => assert.ok(route));
      await fail(route);
      await eventually(async () =>
        assert.equal(await page.locator('.tetris').evaluate((div) => div.outerHTML), DIV),
      );
    });
  }
});
