import { comeAndGo } from '../../test/e2e/in-page.js';
import { startRound } from './stage.js';

async function heapKilobytes(devtools) {
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  return Math.round((await devtools.send('Runtime.getHeapUsage')).usedSize / 1000);
}

/** Runs in the page: lets the demo's bot lock so many pieces in the running round. */
async function playPieces(count) {
  const { bestPlan } = await import('./bot.js');
  const app = document.querySelector('tetris-app');
  for (let piece = 0; piece < count; piece++) {
    if (app.state.status !== 'playing') throw new Error('The bot has lost.');
    for (const action of bestPlan(app.state))
      for (const type of ['press', 'release']) app.send({ type, action });
    await scheduler.postTask(() => {});
  }
  // A string that grows by appending is a chain of pieces until something reads it, as a save does.
  const respond = ({ detail }) =>
    detail.respondWith(Promise.resolve((window.logLength = detail.round.log.length)));
  app.addEventListener('tetris-save', respond, { capture: true, once: true });
  app.send({ type: 'save' });
}

/** The heap after a warm-up, and after each half of the work. */
async function growth({ page, devtools }, work, warmUp, half) {
  const sizes = [];
  for (const amount of [warmUp, half, half]) {
    await page.evaluate(work, amount);
    sizes.push(await heapKilobytes(devtools));
  }
  return { 'kB warmed up': sizes[0], halfway: sizes[1], 'at the end': sizes[2] };
}

export async function heap(stage) {
  const longRound = (mode) =>
    stage.on('app', async (tab) => {
      await tab.page.evaluate(
        (attributes) => void Object.assign(document.querySelector('tetris-app'), attributes),
        { seed: 'heap', mode },
      );
      await startRound(tab.page);
      const sizes = await growth(tab, playPieces, 1000, 5000);
      return { ...sizes, 'of that, the log': Math.round((await tab.page.evaluate('logLength')) / 1000) };
    });
  const [marathon, relaxed] = [await longRound('marathon'), await longRound('relaxed')];
  const mounts = await stage.on('empty', (tab) => growth(tab, comeAndGo, 100, 500));
  return {
    '10,000 pieces in a marathon': marathon,
    '10,000 relaxed pieces, with undo': relaxed,
    '1,000 mounts and removals': mounts,
  };
}
