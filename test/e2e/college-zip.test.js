import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { version } from '../../scripts/build/version.js';
import { zipOf } from '../../scripts/build/zip.js';
import { SHORT } from './arena-runs.js';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { dist } from './site.js';

const TOP = 'tetris-elements';

describe("the college's zip, unpacked elsewhere", () => {
  const visit = useBrowser();
  let zip, files, place, folder;
  before(() => {
    zip = readFileSync(join(dist, 'tetris-elements.zip'));
    files = unzipSync(zip);
    place = mkdtempSync(join(tmpdir(), 'Für die Schule '));
    folder = join(place, TOP);
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(place, path)), { recursive: true });
      writeFileSync(join(place, path), bytes);
    }
  });
  after(() => rmSync(place, { recursive: true, force: true, maxRetries: 5 }));

  const openReadMe = () => visit(pathToFileURL(join(folder, 'LIESMICH.html')).href);
  const samplesIn = (page) => page.locator('pre').allTextContents();

  it('has one top folder and plain names, and its files give the same bytes in another time zone', () => {
    for (const path of Object.keys(files)) assert.match(path, /^tetris-elements(\/[\w@][\w.-]*)+$/);
    process.env.TZ = 'Pacific/Auckland';
    const inside = Object.entries(files).map(([path, bytes]) => [path.slice(TOP.length + 1), bytes]);
    assert.ok(zip.equals(zipOf(TOP, Object.fromEntries(inside))));
  });

  it('has the licences, and the scripts without a link to a source map', () => {
    const read = (path) => readFileSync(join(folder, path), 'utf8');
    assert.match(read('LICENSES.txt'), /^tetris-elements .*^@codemirror\/view .*^dexie .*^lit-html /ms);
    for (const name of ['tetris.js', 'course.js', 'emmet.js', 'tetris.classic.js', 'course.classic.js']) {
      const built = readFileSync(join(dist, name), 'utf8');
      assert.ok(built === `${read(`Webseite/${name}`)}//# sourceMappingURL=${name}.map\n`, name);
    }
  });

  it('has a read-me that names the version, and only files that exist', async () => {
    const { page } = await openReadMe();
    const text = await page.locator('main').innerText();
    assert.ok(text.includes(`tetris-elements ${version}`));
    assert.doesNotMatch(await page.content(), /%(ICON|VERSION)%/);
    const links = await page.getByRole('link').evaluateAll((all) => all.map((a) => a.getAttribute('href')));
    const named = text.match(/\b(Spielen|Unterricht|Webseite|Bots)\/[\w./-]*\w/g);
    assert.ok(named.includes('Webseite/tetris-dokuwiki.zip') && links.includes('LICENSES.txt'));
    assert.deepEqual(
      [...links, ...named].filter((path) => !existsSync(join(folder, path))),
      [],
    );
  });

  for (const [path, use] of Object.entries({
    'Spielen/tetris.html': (player) => player.playAndSave(),
    'Webseite/beispiel.html': (player) => player.playAndSave(),
    'Unterricht/studio.html': ({ page }) => assertShown(page.getByRole('tab', { name: 'Arena' })),
    'Unterricht/programming.html': ({ page }) => assertShown(page.getByRole('button', { name: 'Ausführen' })),
    'Unterricht/emmet.html': ({ page }) => page.getByRole('button', { name: 'Start', exact: true }).click(),
  })) {
    it(`the read-me leads to ${path}, which works and fetches nothing`, async () => {
      const player = await openReadMe();
      await player.page.getByRole('link', { name: path }).click();
      await player.page.waitForURL(`**/${path}`);
      await use(player);
      assert.deepEqual(player.complaints, []);
      assert.deepEqual(
        player.requests.filter(
          (url) => !url.startsWith(pathToFileURL(folder).href) && !url.startsWith('blob:'),
        ),
        [],
      );
    });
  }

  it('the read-me leads to the German guides, which can be read without a server', async () => {
    const { page } = await openReadMe();
    await page.getByRole('link', { name: 'Handbuch/de/manual.html' }).click();
    await page.getByRole('main').getByRole('link', { name: 'Das Spiel einbinden' }).click();
    await assertShown(page.getByRole('heading', { name: 'Das Spiel einbinden' }));
    assert.equal(await page.locator('.live-example:visible').count(), 0);
  });

  it("the read-me's lines for a page and for Moodle each give a game", async () => {
    const player = await openReadMe();
    const samples = await samplesIn(player.page);
    const sample = (start) => samples.find((text) => text.startsWith(start));
    const moodle = sample('<script src="/tetris/').replace('/tetris/', '') + sample('<div');
    for (const [index, markup] of [sample('<script src="tetris.classic'), moodle].entries()) {
      const path = join(folder, `Webseite/seite-${index}.html`);
      writeFileSync(path, `<!doctype html><html lang="de">${markup}`);
      await player.page.goto(pathToFileURL(path).href);
      await player.start();
    }
    assert.deepEqual(player.complaints, []);
  });

  it("the read-me's command runs without the package, here on the example bots", async () => {
    const [command] = await samplesIn((await openReadMe()).page);
    assert.ok(command.endsWith(' python --run python') && existsSync(join(folder, 'Bots/python/bot.py')));
    const line = command.replace('python --run python', `Beispiele ${SHORT.join(' ')}`);
    const options = { cwd: join(folder, 'Bots'), encoding: 'utf8', stdio: 'pipe', timeout: 60_000 };
    assert.match(execSync(line, options), /tidy +1\/1 /);
  });
});
