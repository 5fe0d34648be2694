import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import {
  accessibilityFaults,
  button,
  LAPTOP,
  leaveAndComeBack,
  PAGES,
  PHONE,
  stateOf,
  useDemo,
} from './demo-site.js';
import { eventually } from './eventually.js';
import { assertShown } from './shown.js';

describe('the demo’s plain pages', () => {
  const { open } = useDemo();

  for (const name of PAGES) {
    it(`${name} fits a phone, and passes axe there and on a laptop`, async () => {
      const { page } = await open(name);
      assert.deepEqual(await accessibilityFaults(page), []);

      await page.setViewportSize(PHONE.viewport);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
      assert.deepEqual(await accessibilityFaults(page), []);
    });
  }

  for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    it(`opens on a German game that is wholly visible on a ${device}, before and during a round`, async () => {
      const player = await open('play.html', { ...options, locale: 'de' });
      const overflow = async () => {
        const { x, y, width, height } = await player.page.locator('tetris-app [part=card]').boundingBox();
        return Math.max(0, -x, -y, x + width - options.viewport.width, y + height - options.viewport.height);
      };
      await assertShown(button(player.page, 'Spielregeln'));
      assert.equal(await overflow(), 0);
      await player.start();
      assert.equal(await overflow(), 0);
      await player.dropUntilOver();
    });
  }

  it('offers French on the play page, from a language file (LL030)', async () => {
    const { page } = await open('play.html');
    await button(page, 'Settings').click();
    await page.getByRole('combobox', { name: 'Language' }).selectOption('fr');
    await assertShown(page.getByRole('combobox', { name: 'Langue' }));
  });

  it('has a web app manifest that leads to the game and its icon, and no service worker (LF100)', async () => {
    const { page } = await open('play.html');
    const devtools = await page.context().newCDPSession(page);
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    assert.equal(manifest.startUrl, page.url());
    const icon = await page.request.get(manifest.icons[0].url);
    assert.equal(await icon.text(), readFileSync('demo/icon.svg', 'utf8'));
    assert.equal(
      await page.evaluate('navigator.serviceWorker.getRegistrations().then((all) => all.length)'),
      0,
    );
  });

  it('shares the intranet page with Bootstrap and a search box, which keeps its keys', async () => {
    const player = await open('intranet.html');
    const { page } = player;
    assert.equal(await page.locator('.navbar').evaluate((bar) => getComputedStyle(bar).display), 'flex');
    await player.start();
    await page.getByRole('searchbox').click();
    await page.keyboard.type('What are Web');
    assert.equal((await player.state()).status, 'paused');
    assert.deepEqual(await page.getByRole('article').getByRole('heading').allTextContents(), [
      'What are Web Components?',
    ]);
  });

  it('shows the five parts in a layout, at the width that a slider sets', async () => {
    const { page } = await open('parts.html');
    await page.getByRole('slider').fill('200');
    await button(page, 'Play').click();
    assert.equal((await stateOf(page.locator('#box tetris-game'))).status, 'playing');
    assert.equal((await page.locator('tetris-layout').boundingBox()).width, 200);
  });

  it('plays an arrangement of parts, with the score outside the game', async () => {
    const { page } = await open('parts.html');
    await button(page.locator('#lesson'), 'Start').click();
    await page.keyboard.press('Space');
    const { score } = await stateOf(page.locator('#lesson'));
    assert.ok(score > 0);
    await eventually(async () =>
      assert.match(await page.locator('tetris-score[for]').ariaSnapshot(), new RegExp(`\\b${score}\\b`)),
    );
  });

  for (const tag of ['tetris-game', 'tetris-app']) {
    it(`plays on a text board in a <${tag}> (LL010)`, async () => {
      const { page } = await open('text-mode.html');
      const game = page.locator(tag);
      await button(game, 'Start').click();
      await page.keyboard.press('Space');
      const lines = (await game.locator('text-board:focus').textContent()).split('\n');
      const { board } = await stateOf(game);
      assert.equal(
        lines[19].replaceAll('::', ' .'),
        `|${board[19].replace(/./g, (cell) => (cell === '.' ? ' .' : '[]'))}|`,
      );
      assert.deepEqual([lines.join().match(/\[]/g).length, lines.join().match(/##/g).length], [4, 4]);
      assert.equal(await game.locator('tetris-board:visible').count(), 0);
    });
  }

  it('has a bot that clears lines, and rests while paused', async () => {
    const player = await open('bot.html');
    const { page } = player;
    const game = page.locator('tetris-game');
    await page.getByRole('slider').fill('20');
    await button(page, 'Start the bot').click();
    await player.wait(2000);
    await button(page, 'Pause').click();
    const paused = await stateOf(game);
    await player.wait(2000);
    assert.deepEqual(await stateOf(game), paused);
    await button(page, 'Go on').click();
    await player.wait(3000);
    const { status, lines } = await stateOf(game);
    assert.equal(status, 'playing');
    assert.ok(lines >= 15, `${lines} lines`);
  });

  it('leads from the bot’s page to the arena', async () => {
    const { page } = await open('bot.html');
    await page.getByRole('link', { name: 'the studio’s arena' }).click();
    assert.match(await page.getByRole('tab', { selected: true }).innerText(), /arena/i);
  });

  it('has a studio that keeps the work after Back, and hands it out', async () => {
    const { page } = await open('studio.html');
    await page.getByRole('button', { name: 'Copy the Tetris course' }).click();
    await page.getByLabel('Title', { exact: true }).fill('My own');
    await leaveAndComeBack(page);
    assert.equal(await page.getByLabel('Title', { exact: true }).inputValue(), 'My own');
    await page.getByRole('tab', { name: 'Hand out' }).click();
    const download = page.waitForEvent('download');
    await button(page, 'Download script').click();
    assert.match(readFileSync(await (await download).path(), 'utf8'), /tetris-lesson/);
  });

  it('keeps what was chosen on the play page off the pages that offer no choice', async () => {
    const player = await open('play.html');
    const { page } = player;
    await page.getByRole('radio', { name: 'Modern' }).check();
    await page.getByRole('radio', { name: 'Sprint' }).check();
    await player.app.evaluate((app) => app.send({ type: 'configure', settings: { startLevel: 9 } }));
    for (const [name, expected] of Object.entries({
      'parts.html': ['bib', 'marathon', 1],
      'text-mode.html': ['modern', 'marathon', 1],
      'bot.html': ['modern', 'relaxed', 1],
      'react.html': ['bib', 'relaxed', 1],
      'vue.html': ['bib', 'marathon', 1],
      'play.html': ['modern', 'sprint', 9],
    })) {
      await page.goto(new URL(name, page.url()).href);
      const { rules, mode, level } = await stateOf(page.locator('tetris-game, tetris-app').first());
      assert.deepEqual([rules, mode, level], expected, name);
    }
  });

  for (const name of ['parts.html', 'text-mode.html', 'bot.html']) {
    it(`${name} lays the result over the board, which stays where it is`, async () => {
      const { page } = await open(name);
      const board = page.locator('tetris-game:has(tetris-result)').locator('tetris-board, text-board');
      const result = page.locator('tetris-game tetris-result');
      for (const { viewport } of [LAPTOP, PHONE]) {
        await page.setViewportSize(viewport);
        const before = await board.boundingBox();
        // The size that it has once a round is over.
        await result.evaluate(({ style }) => (style.minHeight = '24em'));
        const { x, y, width, height } = await result.boundingBox();
        assert.deepEqual(await board.boundingBox(), before);
        const middle = { x: before.x + before.width / 2, y: before.y + before.height / 2 };
        assert.ok(x < middle.x && middle.x < x + width && y < middle.y && middle.y < y + height);
        assert.ok(x >= 0 && x + width <= viewport.width);
        await result.evaluate(({ style }) => (style.minHeight = ''));
      }
    });
  }
});
