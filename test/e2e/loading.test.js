import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'vite';
import { ELEMENTS } from '../../scripts/package/entries.js';
import { eventually } from './eventually.js';
import { assertShown } from './shown.js';
import { CLASSIC, dist, MODULE, useSite } from './site.js';

const APP = '<tetris-app></tetris-app>';
const moduleAt = (url) => `<script type="module" src="${url}"></script>`;

describe('loading the bundles', () => {
  const open = useSite({ 'renamed.js': readFileSync(join(dist, 'tetris.js')) });

  for (const [title, scripts] of Object.entries({
    'a module with a query string': moduleAt('tetris.js?v=2'),
    'a renamed module': moduleAt('renamed.js'),
    'double load: the module under two URLs': MODULE + moduleAt('tetris.js?v=2'),
    'double load: the classic script twice': CLASSIC + CLASSIC,
    'double load: the classic script, then the module': CLASSIC + MODULE,
    'double load: the module, then the classic script': MODULE + CLASSIC.replace(' src', ' defer src'),
  })) {
    it(`${title} plays, saves and shows its dialogs in German`, async () => {
      const player = await open(scripts + APP);
      await player.playAndSave();
      await player.button('Spiel laden').click();
      await assertShown(player.button('Datei importieren'));
      await player.press('Escape');
      await player.button('Einstellungen').click();
      await assertShown(player.app.getByText('Sprache', { exact: true }).first());
      assert.deepEqual(player.complaints, []);
    });
  }

  for (const [script, missing] of [
    ['tetris.js', ['emmet-game', 'tetris-lab']],
    ['course.js', ['emmet-game']],
  ]) {
    it(`${script} defines every tag at once, except ${missing.join(' and ')}`, async () => {
      const { page } = await open(MODULE.replace('tetris.js', script));
      const tags = ELEMENTS.flatMap(({ tag, childTags }) => [tag, ...childTags]);
      assert.deepEqual(
        await page.evaluate((all) => all.filter((tag) => !customElements.get(tag)), tags),
        missing,
      );
    });
  }
});

/** Runs in the page, and gives the names whose tag was defined before their own import. */
async function importEach(names) {
  const early = [];
  for (const name of names) {
    if (customElements.get(`tetris-${name}`)) early.push(name);
    await import(`./${name}.js`);
  }
  return early;
}

/** Runs in the page, and gives the names of the parts that have not found the game. */
function withoutGame(names) {
  return names.filter((name) => document.querySelector(`tetris-${name}`).link.game?.id !== 'game');
}

describe('tags that are defined one at a time', async () => {
  const names = ELEMENTS.filter(({ tag }) => /^tetris-(?!app|lab|lesson)/.test(tag)).map(({ name }) => name);
  const parts = names.filter((name) => !['game', 'replay'].includes(name));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    // The build may lie outside the checkout, where it finds no libraries.
    resolve: { dedupe: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies) },
    build: {
      write: false,
      lib: {
        entry: Object.fromEntries(names.map((name) => [name, join(dist, `lib/${name}.js`)])),
        formats: ['es'],
      },
      rolldownOptions: { output: { entryFileNames: '[name].js', chunkFileNames: '[hash].js' } },
    },
  });
  const open = useSite(Object.fromEntries(output.map(({ fileName, code }) => [fileName, code])));

  // Between them, these put every tag first once, and every pair both ways round.
  const orders = names.map((_, first) => [...names.slice(first), ...names.slice(0, first)]);

  for (const order of orders) {
    it(`order: ${order.join(', ')}`, async () => {
      const inside = parts
        .filter((name) => name !== 'score')
        .map((name) => `<tetris-${name}></tetris-${name}>`);
      const { page, complaints } = await open(`<tetris-score for="game"></tetris-score>
        <tetris-game id="game" queue="I" start-board="XXX....XXX">${inside.join('')}</tetris-game>`);
      assert.deepEqual(await page.evaluate(importEach, order), []);
      await page.getByRole('button', { name: 'Start', exact: true }).click();
      await page.keyboard.press('Space');
      const score = page.locator('tetris-score [part~=value]').first();
      await eventually(async () => assert.equal(await score.innerText(), '10'));
      await page.getByRole('button', { name: 'Speichern', exact: true }).click();
      await assertShown(page.getByText('Gespeichert.', { exact: true }).first());
      assert.deepEqual(await page.evaluate(withoutGame, parts), []);
      assert.deepEqual(complaints, []);
    });
  }
});
