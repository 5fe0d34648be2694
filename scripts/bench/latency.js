// How soon a key changes the picture, on a slow computer.
import { setTimeout as sleep } from 'node:timers/promises';
import { spreadOf, startRound } from './stage.js';

const PRESSES = 200;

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
  // Nobody steers, so the round would soon be over.
  app.addEventListener('tetris-lock', () => {
    locks++;
    app.send({ type: 'restart' });
  });
}

/** @param {{page: import('playwright-core').Page, devtools: import('playwright-core').CDPSession}} tab */
async function measure({ page, devtools }) {
  await startRound(page);
  await sleep(1000);
  await page.evaluate(watchFrames);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(press % 2 ? 'ArrowRight' : 'ArrowLeft');
    await sleep(100);
  }
  const frames = await page.evaluate(() => window.seenFrames);
  return {
    moves: frames.length,
    'in the next frame': frames.filter(({ moved }) => moved).length,
    'within 50 ms': frames.filter(({ ms }) => ms <= 50).length,
    'ms to that frame': spreadOf(frames.map(({ ms }) => ms)),
  };
}

/** @param {import('./stage.js').Stage} stage */
export async function latency(stage) {
  return {
    'level 20, CPU slowed 6 ×': await stage.on('fastest', measure),
    'against Bot 10, the same': await stage.on('versus', measure),
  };
}
