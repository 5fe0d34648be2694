// What the examples of page/embedding.md promise, in both languages.
import assert from 'node:assert/strict';
import { hasSettings, shows } from '../docs-checks.js';
import { opened, played } from '../docs-stage.js';
import { eventually } from '../eventually.js';

const boxOf = ({ page }, selector) => page.locator(selector).boundingBox();

const opensFromIcon = (label) =>
  opened(async (player) => {
    const icon = player.button(label);
    const { width, height } = await icon.boundingBox();
    assert.deepEqual([width, height], [13 * 16, 10 * 16]);
    await icon.click();
    await player.app.getByRole('dialog', { name: 'Tetris' }).waitFor();
    await player.button('Start').click();
    assert.equal((await player.state()).status, 'playing');
  });

const staysBelowTheBar = played(
  async (player) => {
    await player.wait(100);
    const { y, height } = await boxOf(player, '[part~=card]');
    assert.ok(y >= 59 && y + height <= player.page.viewportSize().height, `from ${y}, ${height} px high`);
  },
  {
    markup: '<tetris-app style="margin-block: 100vh"></tetris-app>',
    // The top of the app lies under the bar.
    ready: ({ page }) => page.evaluate(() => scrollTo(0, innerHeight + 40)),
  },
);

const isArrangedAndSays = (text) =>
  played(async (player) => {
    const [board, score] = [await boxOf(player, 'tetris-board'), await boxOf(player, 'tetris-score')];
    assert.ok(score.x >= board.x + board.width, 'The score stands beside the field.');
    await player.wait(500);
    await shows(player.page.locator('tetris-announcer'), text);
  });

const isDarkSprint = (lang) => opened(hasSettings({ lang, mode: 'sprint', theme: 'dark' }));

export const PROMISES = {
  'page/embedding.md#two-lines html': played(),
  'page/embedding.md#set-it-up html': isDarkSprint('en'),
  'page/embedding.md#offer-less html': opened(async (player) => {
    assert.equal(await player.app.locator('[name=mode]').count(), 2);
    await player.start();
    const counts = ['Pause', 'Save', 'Quit'].map((name) => player.button(name).count());
    assert.deepEqual(await Promise.all(counts), [1, 0, 0]);
  }),
  'page/embedding.md#set-a-puzzle html': played(async (player) => {
    await player.press('Space');
    assert.deepEqual((await player.state()).outcome, { won: true, reason: 'goal' });
  }),
  'page/embedding.md#the-launcher html': opensFromIcon('Play Tetris'),
  'page/embedding.md#a-fixed-bar css': staysBelowTheBar,
  // reserved-space.test.js measures what the sheet reserves.
  'page/embedding.md#reserving-space html': played(async ({ page }) => {
    assert.equal(await page.evaluate(() => document.styleSheets[0].cssRules[0].name), 'tetris');
    assert.equal(await page.getByText('This game needs JavaScript.').isVisible(), false);
  }),
  'page/embedding.md#your-own-arrangement html': isArrangedAndSays(/New: .*Lands in row/),
  'page/embedding.md#parts-anywhere-on-the-page html': played(async (player) => {
    const { score } = await player.state();
    assert.ok(score > 0);
    await shows(player.page.locator('tetris-score'), new RegExp(`Score ${score} `));
  }),
  'page/embedding.md#a-strict-content-policy html': played(async (player) => {
    await player.dropUntilOver();
    await player.wait(2000);
    await eventually(async () => assert.equal(await player.page.getByRole('dialog').count(), 1));
    assert.deepEqual(player.complaints, []);
    await assert.rejects(player.page.evaluate("document.body.innerHTML = ''"), /TrustedHTML/);
    player.complaints.length = 0;
  }),

  'de/page/embedding.md#zwei-zeilen html': played(hasSettings({ lang: 'de' })),
  'de/page/embedding.md#das-spiel-einstellen html': isDarkSprint('de'),
  'de/page/embedding.md#wenig-platz html': opensFromIcon('Tetris spielen'),
  'de/page/embedding.md#eine-feste-leiste css': staysBelowTheBar,
  'de/page/embedding.md#eine-eigene-anordnung html': isArrangedAndSays(/Neu: .*Landet in Zeile/),
};
