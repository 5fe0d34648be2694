// What runs while nobody plays.
import { setTimeout as sleep } from 'node:timers/promises';
import { countCallbacks } from '../../test/e2e/in-page.js';
import { startRound } from './stage.js';

/** @param {{page: import('playwright-core').Page}} tab */
async function inEachStatus({ page }) {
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
  await page.evaluate(() => document.querySelector('tetris-app, tetris-lesson').remove());
  return { ready, playing, paused, removed: await inThreeSeconds() };
}

/** @param {import('./stage.js').Stage} stage */
export async function callbacks(stage) {
  const rows = {};
  for (const name of ['app', 'lesson', 'versus'])
    rows[`${name}, in 3 s`] = await stage.on(name, inEachStatus, (page) =>
      page.addInitScript(countCallbacks),
    );
  return rows;
}
