import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { MODULE, useSite } from './site.js';

const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline.stack',
  'disabled-by-default-devtools.timeline.invalidationTracking',
];

const WELL = 'XXXXXXXXX./'.repeat(13);

/** The test has stopped the page's timers and `requestAnimationFrame`. An empty animation still waits for real frames. */
const framesDrawn = (page) => page.evaluate(() => document.body.animate([], 50).finished.then(() => {}));

/** Traces what Chromium does for three times this work, each with frames of its own. */
async function traceOf({ page }, work) {
  const browser = page.context().browser();
  await framesDrawn(page);
  await browser.startTracing(page, { categories: CATEGORIES });
  for (let time = 0; time < 3; time++) {
    await work();
    await framesDrawn(page);
  }
  return JSON.parse(await browser.stopTracing()).traceEvents;
}

async function countsFor(player, work) {
  const traceEvents = await traceOf(player, work);
  const layouts = traceEvents.filter(({ name }) => name === 'Layout');
  return {
    layouts: layouts.length,
    forcedLayouts: layouts.filter(({ args }) => args.beginData.stackTrace).length,
    isPainted: traceEvents.some(({ name }) => name === 'Paint'),
  };
}

describe('the browser’s work during play', () => {
  const open = useSite();

  async function playing(attributes = '') {
    const player = await open(`${MODULE}<tetris-app ${attributes}></tetris-app>`);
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

  it('is no layout for the first key, which shows the focus ring', async () => {
    const player = await playing();
    assert.equal((await countsFor(player, () => player.press('ArrowLeft'))).layouts, 0);
  });

  it('is one layout for an untouched second, which no script forces', async () => {
    const player = await playing();
    const counts = await countsFor(player, () => player.wait(1000));
    assert.deepEqual(counts, { layouts: 3, forcedLayouts: 0, isPainted: true });
  });

  it('is no layout of the whole page for an opponent’s moves, locks and attacks', async () => {
    const player = await playing(
      `rules="modern" mode="versus" opponent="5" queue="IIII" start-board="${WELL}"`,
    );
    const events = await traceOf(player, async () => {
      const { incoming } = await player.state();
      // The bot thinks in real time, between these steps.
      for (let step = 0; step < 20 && (await player.state()).incoming === incoming; step++)
        await player.wait(200);
    });
    assert.ok((await player.state()).incoming >= 12);
    const kinds = events
      .filter(({ name }) => name === 'Layout')
      .map(({ args }) => (args.beginData.partialLayout ? 'part' : 'page'));
    assert.deepEqual([...new Set(kinds)], ['part']);
  });

  it('styles no element more than a few times for a lock', async () => {
    const player = await playing('rules="modern"');
    const events = await traceOf(player, () => player.press('Space'));
    const styled = events.filter(({ name }) => name === 'StyleResolver::ResolveStyle');
    const ids = styled.map(({ args }) => args.data.nodeId);
    const most = Math.max(...ids.map((id) => ids.filter((other) => other === id).length));
    assert.ok(most >= 1 && most <= 45, `One element is styled ${most} times for three locks.`);
  });
});
