// Whether the projector's races are smooth.
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtInBot, playRound } from 'tetris-elements/bots';
import { countCallbacks } from '../../test/e2e/in-page.js';
import { bundleSource } from '../build/bundle.js';
import { cpuDuring, rounded, spreadOf } from './stage.js';

const SECONDS = 5;

const PLAYER = `import ${JSON.stringify(resolve('packages/apps/studio/src/show/player.ts'))};
  import { defaultPresentation } from '@tetris-elements/ui/page';
  window.play = (show) => document.body.append(
    Object.assign(document.createElement('tetris-studio-show'), { show, context: defaultPresentation() }),
  );`;

/** Ten different rounds that last for the whole measurement. */
async function replaysOf() {
  const replays = [];
  for (let seed = 0; seed < 10; seed++) {
    const options = { rules: 'modern', seed, pieceLimit: 500, pace: 300 + seed };
    replays.push((await playRound(builtInBot(4), options)).replay);
  }
  return replays;
}

/**
 * @param {number} count
 * @param {unknown[]} replays
 */
function showOf(count, replays) {
  const names = Array.from({ length: count }, (_, index) => `Bot ${index}`);
  const fields = names.map((_, competitor) => ({
    competitor,
    replay: replays[competitor % 10],
    result: '',
    won: true,
  }));
  const race = { kind: 'race', title: 'Race', lead: 'pieces', fields, standings: [] };
  return { title: 'Bench', description: '', names, acts: [race], places: [] };
}

/**
 * Runs in the page, and gives the milliseconds between its frames.
 *
 * @param {number} seconds
 */
async function frameTimes(seconds) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < seconds * 1000) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}

/** @param {import('./stage.js').Stage} stage */
export async function show(stage) {
  const { code } = await bundleSource(PLAYER, 'iife');
  const replays = await replaysOf();
  const rows = {};
  for (const [count, speed] of [
    [30, 1],
    [30, 8],
    [100, 8],
  ]) {
    const measure = async ({ page, devtools }) => {
      await page.setViewportSize({ width: 1920, height: 1080 });
      await page.addScriptTag({ content: code });
      await page.evaluate((show) => window.play(show), showOf(count, replays));
      await page.getByRole('button', { name: 'Next' }).click();
      await page.keyboard.press('Space');
      await page.getByText('0:01').waitFor();
      for (let now = 1; now < speed; now *= 2) await page.keyboard.press('+');
      let times = [];
      const cpu = await cpuDuring(devtools, async () => (times = await page.evaluate(frameTimes, SECONDS)));
      await page.keyboard.press('p');
      await page.evaluate(() => (window.callbacks = 0));
      await sleep(1000);
      return {
        'frames a second': rounded(times.length / SECONDS),
        'ms between frames': spreadOf(times),
        'CPU ms a frame': rounded(cpu / times.length),
        'callbacks in a pause': await page.evaluate(() => window.callbacks),
      };
    };
    rows[`${count} fields at ${speed}×`] = await stage.on('blank', measure, (page) =>
      page.addInitScript(countCallbacks),
    );
  }
  return rows;
}
