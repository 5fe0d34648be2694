// What the app costs its host: bytes, shifted layout, callbacks while nobody plays, and late pictures.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { countCallbacks } from '../../test/e2e/in-page.js';
import { median, rounded, startRound } from './stage.js';

export async function bytes(stage) {
  const measure = async (name) => {
    const bodies = [];
    const note = (response) => response.url().endsWith('.js') && bodies.push(response.body());
    const work = async ({ page }) => {
      if (name === 'app') await startRound(page);
      await sleep(1000);
      const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
      return { scripts: sizes.length, 'gzip bytes': sizes.reduce((sum, size) => sum + size) };
    };
    return stage.on(name, work, (page) => page.on('response', note));
  };
  return { 'tetris-elements': await measure('app'), 'react-tetris': await measure('peer') };
}

export async function shift(stage) {
  const work = async ({ page }) => {
    await page.addScriptTag({ type: 'module', url: 'tetris.js' });
    await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
    await sleep(1000);
    return page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
  };
  return { 'layout shift on load': await stage.on('reserved', work) };
}

export function callbacks(stage) {
  const work = async ({ page }) => {
    const inThreeSeconds = async () => {
      await sleep(500);
      await page.evaluate(() => (window.callbacks = 0));
      await sleep(3000);
      return page.evaluate(() => window.callbacks);
    };
    const ready = await inThreeSeconds();
    await startRound(page);
    const playing = await inThreeSeconds();
    await page.keyboard.press('p');
    const paused = await inThreeSeconds();
    await page.keyboard.press('p');
    await page.evaluate(() => document.querySelector('tetris-app').remove());
    return { 'callbacks in 3 s': { ready, playing, paused, removed: await inThreeSeconds() } };
  };
  return stage.on('app', work, (page) => page.addInitScript(countCallbacks));
}

/** Runs in the page: for each move, whether the next frame has the piece in its new column, and how soon. */
function watchFrames() {
  const app = document.querySelector('tetris-app');
  const piece = app.shadowRoot.querySelector('tetris-board').shadowRoot.querySelector('[part=piece]');
  let pressedAt, drawnAt, locksAtPress;
  let locks = 0;
  window.seenFrames = [];
  const column = () => new DOMMatrix(getComputedStyle(piece).transform).e;
  addEventListener(
    'keydown',
    (event) => ([pressedAt, drawnAt, locksAtPress] = [event.timeStamp, column(), locks]),
    true,
  );
  app.addEventListener('tetris-action', ({ detail }) => {
    const [time, before, locksBefore] = [pressedAt, drawnAt, locksAtPress];
    if (!detail.applied) return;
    requestAnimationFrame(() => {
      // After a lock the frame shows another piece, which says nothing about this move.
      if (locks === locksBefore)
        window.seenFrames.push({ moved: column() !== before, ms: performance.now() - time });
    });
  });
  // At this speed a round is short.
  app.addEventListener('tetris-lock', () => {
    locks++;
    for (const type of ['abort', 'start']) app.send({ type });
  });
}

export function latency(stage) {
  return stage.on('app', async ({ page, devtools }) => {
    await page.evaluate(() =>
      Object.assign(document.querySelector('tetris-app'), { rules: 'modern', startLevel: 20 }),
    );
    await startRound(page);
    await sleep(1000);
    await page.evaluate(watchFrames);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
    for (let press = 0; press < 100; press++) {
      await page.keyboard.press(press % 2 ? 'ArrowRight' : 'ArrowLeft');
      await sleep(100);
    }
    const frames = await page.evaluate(() => window.seenFrames);
    return {
      'level 20, CPU slowed 6 ×': {
        moves: frames.length,
        'in the next frame': frames.filter(({ moved }) => moved).length,
        'median ms to that frame': rounded(median(frames.map(({ ms }) => ms))),
      },
    };
  });
}
