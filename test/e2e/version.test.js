import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { version } from '../../scripts/build/version.js';
import { assertShown } from './shown.js';
import { CLASSIC, dist, useSite } from './site.js';

const NAME = `tetris-elements ${version}`;
const EXPORTS = { GameLink: 'function', defineTaskKind: 'function', version: 'string' };

describe("the version and the scripts' exports", () => {
  const open = useSite();

  it('each script names the version in its first line', () => {
    for (const name of ['tetris', 'tetris.classic', 'course', 'course.classic', 'emmet', 'tetris-loader'])
      assert.ok(readFileSync(join(dist, `${name}.js`), 'utf8').startsWith(`/*! ${NAME} `), name);
  });

  for (const name of ['tetris', 'course']) {
    it(`${name}.js exports them and sets no global, and its classic script has them in TetrisElements`, async () => {
      const { page } = await open('');
      const exported = await page.evaluateHandle((url) => import(url), `./${name}.js`);
      assert.equal(await page.evaluate(() => 'TetrisElements' in window), false);
      await page.addScriptTag({ url: `${name}.classic.js` });
      for (const handle of [exported, await page.evaluateHandle('TetrisElements')]) {
        const types = await handle.evaluate((all) => Object.keys(all).map((key) => [key, typeof all[key]]));
        assert.deepEqual(Object.fromEntries(types), EXPORTS);
        assert.equal(await handle.evaluate((all) => all.version), version);
      }
    });
  }

  it('the first classic script sets the global, also beside an element with that id, and a second leaves it', async () => {
    const { page, complaints } = await open(`<h2 id="TetrisElements">Tetris</h2>${CLASSIC}
      <script>const first = TetrisElements;</script><script src="course.classic.js"></script>`);
    assert.deepEqual(await page.evaluate('[first.version, first === TetrisElements]'), [version, true]);
    assert.deepEqual(complaints, []);
  });

  it('the app shows the version in its rules, and the studio at its foot', async () => {
    const player = await open(`${CLASSIC}<tetris-app></tetris-app>`);
    await player.button('Spielregeln').click();
    await assertShown(player.page.getByText(NAME, { exact: true }));
    await player.page.goto(new URL('studio.html', player.page.url()).href);
    await assertShown(player.page.getByText(NAME, { exact: true }));
  });
});
