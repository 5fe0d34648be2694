import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { bundle, pageOf, SCRIPT } from './docs-runners.js';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { serveBuild } from './site.js';

// An old encoding, as some wikis still have. The scripts must keep their umlauts in it.
const pageWith = (script) => `<!doctype html><html lang="de"><meta charset="windows-1252">
  <link rel="icon" href="data:,">${script}<tetris-app></tetris-app>`;

const pages = {
  'empty.html': pageWith(''),
  'module.html': pageWith('<script type="module" src="tetris.js"></script>'),
  'classic.html': pageWith('<script src="tetris.classic.js"></script>'),
};

describe('the build, on a web server', () => {
  const visit = useBrowser();
  let site;
  before(async () => {
    site = await serveBuild(pages);
  });
  after(() => site.close());

  for (const [what, path] of [
    ['tetris.js', 'module.html'],
    ['tetris.classic.js', 'classic.html'],
    ['the site', 'site/index.html'],
  ]) {
    it(`${what} plays from Start to game over, and loads nothing from elsewhere`, async () => {
      const player = await visit(site.url + path);
      await player.start();
      await player.dropUntilOver();
      await player.wait(2000);
      await assertShown(player.page.getByRole('dialog'));
      if (path in pages) assert.match(await player.app.ariaSnapshot(), /[äöü]/);
      assert.deepEqual(player.complaints, []);
      assert.deepEqual(
        player.requests.filter((url) => !url.startsWith(site.url)),
        [],
      );
    });
  }

  it('the entries basic and layout alone give a bundled page a finished game', async () => {
    const parts = ['board', 'preview', 'score', 'controls'].map(
      (name) => `<tetris-${name}></tetris-${name}>`,
    );
    pages['layout.html'] = pageOf(
      SCRIPT,
      `<tetris-game><tetris-layout>${parts.join('')}</tetris-layout></tetris-game>`,
    );
    pages['example.js'] = await bundle({
      'main.js': "import 'tetris-elements/basic'; import 'tetris-elements/layout';",
    });
    const visitor = await visit(`${site.url}layout.html`);
    const player = visitor.at(visitor.page.locator('tetris-game'));
    await player.button('Play').click();
    await player.dropUntilOver();
    await assertShown(player.app.getByRole('heading', { name: 'Game over' }));
    assert.deepEqual(player.complaints, []);
  });

  it("tetris.classic.js adds no global but TetrisElements and Lit's own bookkeeping", async () => {
    const globalsOf = async (path) => (await visit(site.url + path)).page.evaluate(() => Object.keys(window));
    const usual = await globalsOf('empty.html');
    const added = (await globalsOf('classic.html')).filter((name) => !usual.includes(name));
    assert.deepEqual(
      added.filter((name) => !/^(lit[A-Z]|reactiveElement)/.test(name)),
      ['TetrisElements'],
    );
  });
});
