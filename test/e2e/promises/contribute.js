// What the examples in docs/contribute promise.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { LAYERS } from '../../../scripts/package/folders.js';
import { hasSettings, shows } from '../docs-checks.js';
import { RUNNERS } from '../docs-runners.js';
import { send, visited } from '../docs-stage.js';
import { eventually } from '../eventually.js';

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

const onPlatformWith = (data) => ({
  markup: `<script src="scorm12.js"></script>
    <script>API = new Scorm12API({ logLevel: 5 }); API.cmi.suspend_data = '${data.trim()}'</script>
    <tetris-lesson scorm></tetris-lesson>`,
  files: { 'scorm12.js': readFileSync('node_modules/scorm-again/dist/scorm12.js', 'utf8') },
});

export const PROMISES = {
  'contribute/architecture.md#architecture text': asData(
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
  'contribute/architecture.md#the-layers text': ({ code }) => {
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

  'contribute/formats.md#settings json': asData(
    storedAt('tetris-elements/tetris/default/settings', '<tetris-app></tetris-app>'),
    hasSettings({ lang: 'de', scale: 125, keys: { left: ['KeyJ'] } }),
  ),
  'contribute/formats.md#language-files json': asData(
    storedAt('tetris-elements/shared/default/languages', '<tetris-app lang="fr"></tetris-app>'),
    rulesShow(/1 ligne /),
  ),
  // The lesson writes back only the records that it could read.
  'contribute/formats.md#scorm text': asData(onPlatformWith, async (player, data) => {
    await player.start();
    const [, attempt, , records] = data.trim().split(':');
    const written = new RegExp(`^tetris2:${attempt}:\\w+:\\w+,${records}$`);
    await eventually(async () => assert.match(await player.page.evaluate('API.cmi.suspend_data'), written));
  }),
};
