import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { version } from '../../scripts/build/version.js';
import { dokuwikiPlugin } from '../../scripts/build/wikis.js';
import { filesIn } from '../../scripts/files.js';
import { examplesIn } from './docs-pages.js';
import { PASSWORD, startDokuWiki, whyNoDokuWiki } from './dokuwiki.js';
import { eventually } from './eventually.js';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { dist } from './site.js';

const ZIP = join(dist, 'tetris-dokuwiki.zip');

describe("the DokuWiki plugin's zip", () => {
  it('has the version and the licences of what it holds, and can be built again from them byte for byte', () => {
    const files = unzipSync(readFileSync(ZIP));
    const text = (name) => Buffer.from(files[`tetriselements/${name}`]).toString();
    assert.match(text('LICENSES.txt'), /^tetris-elements .*^dexie .*^lit-html /ms);
    assert.ok(text('plugin.info.txt').includes(`tetris-elements ${version}.`));
    process.env.TZ = 'Pacific/Auckland';
    assert.ok(readFileSync(ZIP).equals(dokuwikiPlugin(text('tetris.classic.js'), text('LICENSES.txt'))));
  });
});

describe('the plugin in a real DokuWiki', { skip: whyNoDokuWiki() }, () => {
  const visit = useBrowser();
  let wiki;
  const pageUrl = (id, rest = '') => `${wiki.url}doku.php?id=${id}${rest}`;
  const writePage = (id, text) => writeFileSync(join(wiki.folder, 'data/pages', `${id}.txt`), text);
  const pluginRequests = ({ requests }) => requests.filter((url) => url.includes('/tetriselements/'));

  async function logIn(user, options) {
    const player = await visit(pageUrl('start', '&do=login'), options);
    await player.page.locator('[name=u]').fill(user);
    await player.page.locator('[name=p]').fill(PASSWORD);
    await player.page.locator('#dw__login [type=submit]').click();
    await assertShown(player.page.locator('#dokuwiki__usertools .user'));
    return player;
  }

  before(async () => {
    wiki = await startDokuWiki();
  });
  before(async () => {
    // The wiki's cache counts in seconds, so a toolbar that was cached in the second of the upload would stay.
    const { page } = await logIn('admin', { javaScriptEnabled: false });
    await page.goto(pageUrl('start', '&do=admin&page=extension&tab=install'));
    await page.locator('[name=installfile]').setInputFiles(ZIP);
    await page.locator('#extension__manager [type=submit]').click();
    await assertShown(page.locator('.success', { hasText: 'tetriselements' }));
  });
  after(() => wiki?.close());

  it("lets an editor add the game by the toolbar, and a reader play it in the wiki's language", async () => {
    const editor = await logIn('editor');
    await editor.page.goto(pageUrl('pause', '&do=edit'));
    // jQuery builds the toolbar in a timer.
    await editor.wait(100);
    await editor.page.getByTitle('Tetris einfügen').click();
    await editor.page.locator('#edbtn__preview').click();
    await assertShown(editor.button('Start'));
    await editor.page.locator('#edbtn__save').click();
    await editor.page.locator('#wiki__text').waitFor({ state: 'detached' });

    const reader = await visit(pageUrl('pause'));
    await reader.playAndSave();
    await reader.start();
    await reader.dropUntilOver();
    await reader.wait(2000);
    await assertShown(reader.app.getByRole('dialog'));
    assert.deepEqual(
      reader.requests.filter((url) => !url.startsWith(wiki.url)),
      [],
    );
    assert.deepEqual(reader.complaints, []);
  });

  it("shows the manual's lines as games, and loads nothing on a page that only quotes one", async () => {
    const lines = ['docs/page/wikis.md', 'docs/de/page/wikis.md']
      .flatMap(examplesIn)
      .filter(({ language }) => language === 'dokuwiki');
    writePage('manual', lines.map(({ code }) => code).join('\n'));
    const { page, app, complaints } = await visit(pageUrl('manual'));
    await assertShown(app.last().getByRole('button').first());
    const games = await app.evaluateAll((all) => all.map(({ state }) => [state.mode, state.challenge]));
    assert.deepEqual(games, [
      ['sprint', 'KW 3'],
      ['sprint', 'KW 3'],
    ]);
    assert.equal(await page.locator('.tetris-problem').count(), 0);
    assert.deepEqual(complaints, []);

    writePage('quote', '%%<tetris>%% <tetris-app> <code><tetris></code>');
    const reader = await visit(pageUrl('quote'));
    assert.equal(await reader.page.locator('.tetris').count(), 0);
    assert.deepEqual(pluginRequests(reader), []);
  });

  it('keeps what an editor types as text, and shows each mistake', async () => {
    const seed = `<b>'ä' & &amp; **x**</b>`;
    writePage(
      'typed',
      `<tetris seed="${seed}" Rules=modern storage='a b' assist mode=dgi toggle=x <i=1 sounds=x /> Ende`,
    );
    const { page, app } = await visit(pageUrl('typed'));
    await assertShown(page.getByText('Tetris ignoriert die Angabe mode="dgi"'));
    assert.deepEqual(await page.locator('.tetris').evaluate(({ dataset }) => ({ ...dataset })), {
      seed,
      rules: 'modern',
      storage: 'a b',
      assist: '',
      mode: 'dgi',
    });
    assert.equal(await app.getAttribute('seed'), seed);
    for (const name of ['toggle', '<i', 'sounds'])
      await assertShown(page.getByText(`Tetris ignoriert die Angabe „${name}“`));
    await assertShown(page.getByText('Ende', { exact: true }));
  });

  it("has a loader that still works after the wiki's minifier", async (test) => {
    const loader = readFileSync(join(dist, 'tetris-loader.js'), 'utf8');
    const script = join(wiki.folder, 'conf/userscript.js');
    writeFileSync(script, loader.replace('document.currentScript.src', "'lib/plugins/tetriselements/'"));
    test.after(() => writeFileSync(script, ''));
    const player = await visit(pageUrl('start'));
    await player.page
      .locator('.page')
      .evaluate((page) => (page.innerHTML = '<div class="tetris" data-mode="relaxed"></div>'));
    await player.start();
    assert.equal((await player.state()).mode, 'relaxed');
  });

  it('gives a cached page new addresses for its scripts when a new version is unpacked', async () => {
    writePage('cached', '<tetris>');
    const reader = await visit(pageUrl('cached'));
    await assertShown(reader.button('Start'));
    const old = pluginRequests(reader);
    assert.equal(old.length, 2);

    // A mark in the cached pages shows that the wiki serves this one from its cache.
    await eventually(async () => {
      for (const path of filesIn(join(wiki.folder, 'data/cache'), '.xhtml')) appendFileSync(path, 'Cached');
      assert.ok((await (await fetch(pageUrl('cached'))).text()).includes('Cached'));
    });

    for (const [name, bytes] of Object.entries(unzipSync(dokuwikiPlugin('document.title = "New"', '')))) {
      writeFileSync(join(wiki.folder, 'lib/plugins', name), bytes);
    }
    await reader.page.reload();
    assert.equal(await reader.page.title(), 'New');
    assert.equal(new Set(pluginRequests(reader)).size, 4);
  });
});
