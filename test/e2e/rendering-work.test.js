import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { MODULE, useSite } from './site.js';

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline.stack'];

/** The test has stopped the page's timers and `requestAnimationFrame`. An empty animation still waits for real frames. */
const framesDrawn = (page) => page.evaluate(() => document.body.animate([], 50).finished.then(() => {}));

/** Counts what Chromium does for three times this work, each with frames of its own. */
async function countsFor({ page }, work) {
  const browser = page.context().browser();
  await framesDrawn(page);
  await browser.startTracing(page, { categories: CATEGORIES });
  for (let time = 0; time < 3; time++) {
    await work();
    await framesDrawn(page);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const layouts = traceEvents.filter(({ name }) => name === 'Layout');
  return {
    layouts: layouts.length,
    forcedLayouts: layouts.filter(({ args }) => args.beginData.stackTrace).length,
    isPainted: traceEvents.some(({ name }) => name === 'Paint'),
  };
}

describe('the browser’s work during play', () => {
  const open = useSite();

  async function playing() {
    const player = await open(`${MODULE}<tetris-app></tetris-app>`);
    await player.start();
    // The announcer describes the first piece.
    await player.wait(500);
    return player;
  }

  it('is no layout and no paint for a move by keyboard', async () => {
    const player = await playing();
    // The first key shows the focus ring.
    await player.press('ArrowRight');
    const counts = await countsFor(player, () => player.press('ArrowLeft'));
    assert.deepEqual(counts, { layouts: 0, forcedLayouts: 0, isPainted: false });
  });

  it('is one layout for an untouched second, which no script forces', async () => {
    const player = await playing();
    const counts = await countsFor(player, () => player.wait(1000));
    assert.deepEqual(counts, { layouts: 3, forcedLayouts: 0, isPainted: true });
  });
});
