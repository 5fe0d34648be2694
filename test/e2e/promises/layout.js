// What the examples of docs/page/layout.md promise.
import assert from 'node:assert/strict';
import { examplesIn } from '../docs-pages.js';
import { bundle, pageOf, SCRIPT } from '../docs-runners.js';
import { played, visited } from '../docs-stage.js';

const boxOf = ({ page }, selector) => page.locator(selector).boundingBox();

async function hasScoreBesideField(player) {
  const [board, score] = [await boxOf(player, 'tetris-board'), await boxOf(player, 'tetris-score')];
  assert.ok(score.x >= board.x + board.width, 'The score stands beside the field.');
}

export const PROMISES = {
  'page/layout.md#a-finished-layout html': played(hasScoreBesideField),
  'page/layout.md#a-finished-layout js': async ({ file, code }, open) => {
    const markup = examplesIn(file)[0].code.replace(/<script.*/, '');
    const player = await visited(open, {
      html: pageOf(SCRIPT, markup),
      script: await bundle({ 'main.js': code }),
    });
    await player.button('Play').click();
    await player.dropUntilOver();
    await player.app.getByRole('heading', { name: 'Game over' }).waitFor();
    await hasScoreBesideField(player);
    assert.deepEqual(player.complaints, []);
  },
  'page/layout.md#narrow-boxes html': played(async (player) => {
    assert.equal((await boxOf(player, '[part~=field]')).width, 170);
  }),
  'page/layout.md#a-fixed-bar css': played(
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
  ),
  // reserved-space.test.js measures what the sheet reserves.
  'page/layout.md#reserving-space html': played(async ({ page }) => {
    assert.equal(await page.evaluate(() => document.styleSheets[0].cssRules[0].name), 'tetris');
    assert.equal(await page.getByText('This game needs JavaScript.').isVisible(), false);
  }),
};
