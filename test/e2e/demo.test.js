import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import axe from 'axe-core';
import { useBrowser } from './player.js';
import { serveBuild } from './site.js';

const PAGES = readdirSync('demo').filter((name) => name.endsWith('.html'));
const LAPTOP = { viewport: { width: 1366, height: 650 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const button = (within, name) => within.getByRole('button', { name, exact: true });
const stateOf = (game) => game.evaluate((element) => element.state);
const codeOf = (page, label) => page.getByRole('group', { name: label }).textContent();

async function accessibilityFaults(page) {
  // axe waits on timers.
  await page.clock.resume();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

describe('the demo site', () => {
  const visit = useBrowser();
  const files = {};
  const players = [];
  let site;
  before(async () => {
    site = await serveBuild(files);
  });
  after(() => site.close());

  async function open(path, options = LAPTOP) {
    players.push(await visit(`${site.url}demo/${path}`, options));
    return players.at(-1);
  }

  /** A page of someone who has pasted what an editor gave them. */
  function paste(markup) {
    files['demo/pasted.html'] = `<!doctype html><html lang="en"><link rel="icon" href="icon.svg">
      <script type="module" src="../tetris.js"></script>${markup}`;
    return open('pasted.html');
  }

  afterEach(async () => {
    for (const { page, complaints, requests } of players.splice(0)) {
      await page.close();
      assert.deepEqual(complaints, []);
      assert.deepEqual(
        requests.filter((url) => !url.startsWith(site.url)),
        [],
      );
    }
  });

  for (const name of PAGES) {
    it(`${name} links to every page, fits a phone, and passes axe there and on a laptop`, async () => {
      const { page } = await open(name);
      const links = page.getByRole('navigation').getByRole('list').getByRole('link');
      const targets = await links.evaluateAll((all) => all.map(({ href }) => href.split('/demo/')[1]));
      assert.deepEqual(targets.sort(), PAGES);
      assert.equal(await page.locator('nav [aria-current]').getAttribute('href'), `./${name}`);
      assert.deepEqual(await accessibilityFaults(page), []);

      await page.setViewportSize(PHONE.viewport);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
      assert.deepEqual(await accessibilityFaults(page), []);
      await page.getByRole('navigation').getByRole('button').click();
      assert.equal(await links.count(), PAGES.length);
    });
  }

  for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    it(`opens on a German game that is wholly visible on a ${device}, before and during a round`, async () => {
      const player = await open('', options);
      const overflow = async () => {
        const { x, y, width, height } = await player.page.locator('tetris-app [part=card]').boundingBox();
        return Math.max(0, -x, -y, x + width - options.viewport.width, y + height - options.viewport.height);
      };
      await button(player.page, 'Spielregeln').waitFor();
      assert.equal(await overflow(), 0);
      await player.start();
      assert.equal(await overflow(), 0);
      await player.dropUntilOver();
    });
  }

  it('offers French on the play page, from a language file (LL030)', async () => {
    const { page } = await open('index.html');
    await button(page, 'Einstellungen').click();
    await page.getByRole('combobox', { name: 'Sprache' }).selectOption('fr');
    await page.getByRole('combobox', { name: 'Langue' }).waitFor();
  });

  it('has a web app manifest that leads to the game and its icon, and no service worker (LF100)', async () => {
    const { page } = await open('index.html');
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
    await page.keyboard.type('Was sind Web');
    assert.equal((await player.state()).status, 'paused');
    assert.deepEqual(await page.getByRole('article').getByRole('heading').allTextContents(), [
      'Was sind Web Components?',
    ]);
  });

  it('plays an arrangement of parts, with the score outside the game', async () => {
    const { page } = await open('parts.html');
    await button(page, 'Start').click();
    await page.keyboard.press('Space');
    const { score } = await stateOf(page.locator('tetris-game'));
    assert.ok(score > 0);
    await page.locator('tetris-score').getByText(String(score), { exact: true }).waitFor();
    assert.match(await codeOf(page, 'parts.html'), /^<tetris-game id="lesson"/);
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

  it('copies the very code that runs', async () => {
    const { page } = await open('bot.html', { permissions: ['clipboard-read', 'clipboard-write'] });
    await button(page, 'Copy').click();
    await button(page, 'Copied').waitFor();
    const lines = (text) => text.trim().split(/\r?\n/);
    assert.deepEqual(
      lines(await page.evaluate('navigator.clipboard.readText()')),
      lines(readFileSync('demo/bot.js', 'utf8')),
    );
  });

  it('has a bot that clears lines, and rests while paused', async () => {
    const player = await open('bot.html');
    const { page } = player;
    const game = page.locator('tetris-game');
    await page.getByRole('slider').fill('60');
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

  it('tells the React app that its exercise is passed', async () => {
    const player = await open('react.html');
    await player.start();
    for (const key of ['ArrowUp', 'Space', 'ArrowUp', 'ArrowLeft', 'Space']) await player.press(key);
    await player.page.getByText('Attempt 1: 4 lines, 100 points').waitFor();
    assert.equal(await player.page.locator('.verdict').textContent(), 'Passed');
  });

  it("takes the Vue app's goal and gives it the result", async () => {
    const player = await open('vue.html');
    await player.page.getByRole('slider').fill('7');
    await player.start();
    assert.equal((await player.state()).goalLines, 7);
    await player.dropUntilOver();
    await player.page.getByText('Attempt 1: 0 lines, 0 points').waitFor();
    assert.equal(await player.page.locator('.verdict').textContent(), 'Not passed yet');
  });

  it('plays the Emmet game', async () => {
    const { page } = await open('emmet.html');
    await button(page, 'Start').click();
    await page.getByRole('textbox').fill('p');
    await page.keyboard.press('Enter');
    assert.equal((await stateOf(page.locator('emmet-game'))).score, 20);
  });

  it('hands out a theme that looks on another page as it did in the editor (LL010)', async () => {
    const lookOf = (page) =>
      page.locator('tetris-app [part=card]').evaluate((card) => {
        const { backgroundColor, color, borderRadius } = getComputedStyle(card);
        return [backgroundColor, color, borderRadius];
      });
    const { page } = await open('themes.html');
    await page.getByLabel('Start from').selectOption('dark');
    await page.getByLabel('surface').fill('#330066');
    await page.getByLabel('radius', { exact: true }).fill('10px');
    await page.getByLabel('shadow').fill('none } p {');
    const css = await codeOf(page, 'Your CSS');
    assert.equal(css, ':root {\n  --tetris-surface: #330066;\n  --tetris-radius: 10px;\n}');
    assert.equal((await lookOf(page))[0], 'rgb(51, 0, 102)');

    const other = await paste(`<style>${css}</style>${await codeOf(page, 'Your tag')}`);
    assert.deepEqual(await lookOf(other.page), await lookOf(page));
    await button(page, 'Reset').click();
    assert.doesNotMatch(await codeOf(page, 'Your CSS'), /--tetris/);
  });

  describe('puzzle editor', () => {
    const cell = (page, row, column) => button(page, `Row ${row}, column ${column}`);
    const drawn = async (player) => (await player.state()).board.filter((row) => row.includes('X'));

    async function openEmpty(options) {
      const player = await open('puzzles.html', options);
      await button(player.page, 'Clear the board').click();
      return player;
    }

    async function middleOf(locator) {
      await locator.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    }

    /** As fast as a mouse can be: it reports no place between the two ends. */
    async function drag(page, row, from, to) {
      const [start, end] = [await middleOf(cell(page, row, from)), await middleOf(cell(page, row, to))];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y);
      await page.mouse.up();
    }

    it('begins with a puzzle that can be won', async () => {
      const player = await open('puzzles.html');
      await button(player.page, 'Try it').click();
      for (const key of ['ArrowLeft', 'Space', 'ArrowLeft', 'Space']) await player.press(key);
      assert.equal((await player.state()).outcome.won, true);
    });

    it('hands out a tag that is the puzzle drawn with the mouse', async () => {
      const { page } = await openEmpty();
      await drag(page, 1, 1, 10);
      await drag(page, 1, 4, 7);
      await cell(page, 2, 1).click();
      await page.getByLabel('First pieces').fill('i, t');
      await page.getByLabel('Lines to clear').fill('1');

      const pupil = await paste(await codeOf(page, 'Your tag'));
      assert.deepEqual(await drawn(pupil), ['X.........', 'XXX....XXX']);
      await pupil.start();
      await pupil.press('Space');
      assert.deepEqual((await pupil.state()).outcome, { won: true, reason: 'goal' });
    });

    it('draws by keyboard', async () => {
      const player = await openEmpty();
      await cell(player.page, 2, 1).focus();
      for (const key of ['ArrowLeft', 'Space', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter'])
        await player.press(key);
      assert.deepEqual(await drawn(player), ['X.........', '.X........']);
    });

    it('draws by finger', async () => {
      const player = await openEmpty(PHONE);
      const { page } = player;
      await cell(page, 1, 10).tap();
      const devtools = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', await middleOf(cell(page, 1, 1)));
      await touch('touchMove', await middleOf(cell(page, 3, 1)));
      await touch('touchEnd');
      assert.deepEqual(await drawn(player), ['X.........', 'X.........', 'X........X']);
    });

    it('names what is wrong instead of handing out a broken tag', async () => {
      const { page } = await openEmpty();
      const problem = () => page.locator('#problem').textContent();
      await page.getByLabel('First pieces').fill('IQ');
      assert.match(await problem(), /pieces are I, O, T/);
      await page.getByLabel('First pieces').fill('I');
      await page.getByLabel('Piece limit').fill('0');
      assert.match(await problem(), /piece limit/);
      await drag(page, 2, 1, 10);
      assert.match(await problem(), /Row 2 from the bottom is full/);
      assert.doesNotMatch(await codeOf(page, 'Your tag'), /<tetris-app/);
      assert.ok(await button(page, 'Try it').isDisabled());
    });
  });
});
