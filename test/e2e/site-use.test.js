import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { accessibilityFaults, button, LAPTOP, PHONE, stateOf, useDemo } from './demo-site.js';
import { eventually } from './eventually.js';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';

const link = (page, name) => page.getByRole('link', { name, exact: true }).filter({ visible: true }).first();

async function switchTo(page, name) {
  await page.locator('.VPNavBarTranslations button').focus();
  await page.keyboard.press('Enter');
  await link(page, name).click();
}

const speaks = (page, tag, language) =>
  eventually(async () =>
    assert.equal(await page.locator(tag).evaluate((it) => it.context?.t.lang), language),
  );

describe('the site, in use', () => {
  const { openSite } = useDemo();

  /** The site's own scripts need a running clock. */
  async function open(path, options) {
    const player = await openSite(path, options);
    await player.page.clock.resume();
    await player.page.waitForFunction(() => document.querySelector('#app')?.__vue_app__);
    return player;
  }

  for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    it(`says on a ${device} what this is and shows Start, and then the whole game below its bar`, async () => {
      const player = await open('', options);
      const { page } = player;
      const isInView = async (locator, top = 0) => {
        const { y, height } = await locator.boundingBox();
        return y >= top && y + height <= options.viewport.height;
      };
      assert.ok(await isInView(page.getByRole('heading', { name: /library of Web Components/ })));
      assert.ok(await isInView(player.button('Start')));
      await player.start();
      await eventually(async () => assert.ok(await isInView(player.app.locator('[part=card]'), 48)));
      await player.press('Space');
      assert.equal((await player.state()).pieces, 1);
    });
  }

  it('offers French in the first page’s game (LL030)', async () => {
    const { page } = await open('');
    await button(page, 'Settings').click();
    await page.getByRole('combobox', { name: 'Language' }).selectOption('fr');
    await assertShown(page.getByRole('combobox', { name: 'Langue' }));
  });

  it('begins in German in a German browser, until the visitor chooses English', async () => {
    const { page } = await open('', { ...LAPTOP, locale: 'de-AT' });
    await speaks(page, 'tetris-app', 'de');
    await switchTo(page, 'English');
    await speaks(page, 'tetris-app', 'en');
    await page.reload();
    await speaks(page, 'tetris-app', 'en');
  });

  for (const [path, tag] of [
    ['de/', 'tetris-app'],
    ['de/try/emmet.html', 'emmet-game'],
  ]) {
    it(`has a switch that comes before the language chosen inside <${tag}>`, async () => {
      const { page } = await open(path);
      await button(page, 'Einstellungen').click();
      await page.getByRole('combobox', { name: 'Sprache' }).selectOption('en');
      await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
      await page.keyboard.press('Escape');
      await switchTo(page, 'English');
      await speaks(page, tag, 'en');
    });
  }

  it('switches to the same guide, or to the contents where it has no German', async () => {
    for (const [from, to] of [
      ['teach/teaching.html', 'de/teach/teaching.html'],
      ['elements/tetris-board.html', 'de/manual.html'],
    ]) {
      const { page } = await open(from);
      await switchTo(page, 'Deutsch');
      await page.waitForURL(`**/site/${to}`);
    }
  });

  it('shows a frame in the language of its page', async () => {
    const { page } = await open('de/try/bot.html');
    await button(page.frameLocator('iframe'), 'Bot starten').click();
    assert.equal((await stateOf(page.frameLocator('iframe').locator('tetris-game'))).status, 'playing');
  });

  for (const [path, name, word, target] of [
    ['manual.html', 'Search', 'tetris-opponent', 'elements/tetris-opponent.html'],
    ['de/manual.html', 'Suchen', 'DokuWiki', 'de/page/wikis.html'],
  ]) {
    it(`finds "${word}" from ${path}, in a search that passes axe`, async () => {
      const { page } = await open(path);
      await page.getByRole('button', { name }).click();
      await page.getByRole('searchbox').fill(word);
      await page.getByRole('option').first().waitFor();
      assert.deepEqual(await accessibilityFaults(page), []);
      await page.keyboard.press('Enter');
      await page.waitForURL(`**/site/${target}*`);
    });
  }

  it('has a menu for a phone, which passes axe', async () => {
    const { page } = await open('de/manual.html', PHONE);
    assert.deepEqual(await accessibilityFaults(page), []);
    await button(page, 'Menü').click();
    await page.locator('.VPSidebar').getByRole('link', { name: 'Wikis und Moodle' }).click();
    await page.waitForURL('**/de/page/wikis.html');
  });

  it('runs an example’s script each time that its page is shown, and leaves no game behind', async () => {
    const { page } = await open('elements/tetris-game.html');
    for (let visit = 0; visit < 2; visit++) {
      await page
        .getByRole('button', { name: /^(Play|Start)$/ })
        .first()
        .click();
      await eventually(async () => {
        await page.keyboard.press('Space');
        assert.notEqual(await page.locator('#pieces').textContent(), '0');
      });
      await link(page, 'Manual').click();
      await page.locator('tetris-game').waitFor({ state: 'detached' });
      await page.goBack();
    }
  });

  it('has a match against an opponent of the player’s choice', async () => {
    const player = await open('try/versus.html');
    await player.button('Stronger opponent').click();
    await player.start();
    const { mode, opponent } = await player.state();
    assert.deepEqual([mode, opponent.level], ['versus', 2]);
  });

  it('plays the Emmet game', async () => {
    const { page } = await open('try/emmet.html');
    await button(page, 'Start').click();
    await page.getByRole('textbox').fill('p');
    await page.keyboard.press('Enter');
    assert.equal((await stateOf(page.locator('emmet-game'))).score, 20);
  });

  it('adds the kinds of task to a lesson that an earlier page has defined', async () => {
    const player = await open('try/lesson.html');
    await player.page.locator('tetris-lesson:defined').waitFor();
    await link(player.page, 'Programming course').click();
    await button(player.page, 'Run').waitFor();
  });

  it('copies the code that runs', async () => {
    const { page } = await open('elements/tetris-bot.html', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByTitle('Copy code').click();
    const lines = (text) => text.trim().split(/\r?\n/);
    await eventually(async () =>
      assert.deepEqual(
        lines(await page.evaluate('navigator.clipboard.readText()')),
        lines(readFileSync('examples/elements/tetris-bot.html', 'utf8')),
      ),
    );
  });

  it('leaves a typed slash to the lab’s editor, and does not open the search', async () => {
    const { page } = await open('elements/tetris-lab.html');
    const editor = page.locator('tetris-lab').getByRole('textbox');
    await editor.click();
    await page.keyboard.type('// a/b');
    assert.match(await editor.innerText(), /\/\/ a\/b/);
  });

  it('opens the studio in the page’s language', async () => {
    const { page } = await open('de/try/studio.html');
    const [studio] = await Promise.all([
      page.context().waitForEvent('page'),
      link(page, 'Studio öffnen').click(),
    ]);
    await speaks(studio, 'tetris-studio', 'de');
  });
});

describe('npm start', () => {
  const visit = useBrowser();

  it('serves the site and the demo from the sources', async (test) => {
    const [, command] = /vitepress (.*)/.exec(JSON.parse(readFileSync('package.json', 'utf8')).scripts.start);
    const program = ['node_modules/vitepress/bin/vitepress.js', ...command.split(' '), '--host', '127.0.0.1'];
    // Serving the build has set NODE_ENV in this process.
    const env = { ...process.env, NODE_ENV: undefined, NO_COLOR: '1' };
    const server = spawn(process.execPath, program, { env });
    test.after(() => server.kill());
    let url;
    while (!url)
      [url] =
        /http:\S+/.exec(await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) })) ?? [];

    const player = await visit('about:blank');
    player.page.setDefaultTimeout(90_000);
    await player.page.clock.resume();
    await player.page.goto(url);
    await player.start();
    await link(player.page, 'Try it').click();
    await link(player.page, 'A bot').click();
    await button(player.page.frameLocator('iframe'), 'Start the bot').waitFor();
    assert.deepEqual(
      player.requests.filter((request) => !request.startsWith(url)),
      [],
    );
  });
});
