// Kills a browser in the middle of saving, again and again, and looks at what its profile has kept.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { browserFlags, findBrowser } from '../../scripts/browser/find-browser.js';
import { serveSaver } from './site.js';

const TIMEOUT = 120_000;

/** Windows has no process groups. */
function killWithChildren(pid) {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid, 'SIGKILL');
}

/** Runs `work` with a page, and then kills the browser: it leads a process group of its own. */
async function inBrowserToKill(folder, url, work) {
  const flags = ['--headless', '--remote-debugging-port=0', `--user-data-dir=${join(folder, 'profile')}`];
  const child = spawn(findBrowser(), [...browserFlags, ...flags, '--password-store=basic', 'about:blank'], {
    detached: true,
    // A killed browser cannot clear away its temporary files.
    env: { ...process.env, TMPDIR: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(child, 'exit');
  const kill = () => child.exitCode === null && killWithChildren(child.pid);
  process.once('exit', kill);
  try {
    let output = '';
    const address = await new Promise((resolve, reject) => {
      child.stderr.on(
        'data',
        (text) => /ws:\S+\s/.test((output += text)) && resolve(output.match(/ws:\S+/)[0]),
      );
      ended.then(() => reject(new Error(`The browser did not start: ${output}`)), reject);
    });
    const browser = await chromium.connectOverCDP(address, { timeout: TIMEOUT });
    const page = await browser.contexts()[0].newPage();
    page.setDefaultTimeout(TIMEOUT);
    await page.goto(url);
    return await work(page);
  } finally {
    process.off('exit', kill);
    kill();
    await ended;
  }
}

/** Returns while the page is still saving. How many saves that takes, and how far the next has come, varies. */
async function saveForAWhile(page, seed, confirmed) {
  const enough = confirmed.length + 1 + ((seed * 7) % 12);
  await page.exposeFunction('confirmed', (round) => void confirmed.push(round));
  await page.evaluate(async (name) => (await import('./saver.js')).keepSaving(name), seed);
  for (const deadline = Date.now() + TIMEOUT; confirmed.length < enough; await sleep(1)) {
    if (Date.now() > deadline) throw new Error('The page has stopped confirming saves.');
  }
  await sleep((seed * 5) % 17);
}

/** Loads the newest save as a player would. */
async function openNewest(page) {
  await page.getByRole('button', { name: 'Spiel laden' }).click();
  await page
    .getByRole('button', { name: /^Laden/ })
    .first()
    .click();
  await page.waitForFunction(() => document.querySelector('tetris-app').state.loaded);
}

/** Counts saves as `confirmed`, `stored`, `lost` and `broken`. `plant` runs in the page before it saves. */
export async function killWhileSaving({ kills, seed = 1, plant }) {
  const site = await serveSaver();
  const folder = mkdtempSync(join(tmpdir(), 'tetris-'));
  const confirmed = [];
  let result;
  try {
    for (let kill = 0; kill <= kills && !result?.lost && !result?.broken; kill++) {
      await inBrowserToKill(folder, `${site.url}page.html`, async (page) => {
        const { loadable, broken } = await page.evaluate(async () =>
          (await import('./saver.js')).survivors(),
        );
        const lost = confirmed.filter((round) => !loadable.includes(round)).length;
        result = {
          kills: kill,
          confirmed: confirmed.length,
          stored: loadable.length,
          lost,
          broken: broken.length,
        };
        if (lost || broken.length) return;
        if (kill === kills) return openNewest(page);
        if (plant) await page.evaluate(plant);
        await saveForAWhile(page, seed + kill, confirmed);
      });
    }
    return result;
  } finally {
    await site.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
