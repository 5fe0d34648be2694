import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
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
    ['the demo', 'demo/index.html'],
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
