import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { dist, MODULE, serveBuild } from '../../test/e2e/site.js';
import { launchBrowser } from '../browser/launch.js';

const PEER = 'scripts/bench/peer';

export const PEER_PAGE = `<style>
    #peer { display: flex; gap: 1em; align-items: start }
    .game-block { width: 1.5em; height: 1.5em; border: 1px solid #ddd; padding: 0 }
    [class*=' piece-'] { background: #09d }
    .piece-preview { background: #eee }
  </style><main></main><script type="module" src="peer.js"></script>`;

/** The way to reserve the app's space that the manual gives, with text below that would show a shift. */
const RESERVED = '<link rel="stylesheet" href="tetris.css">';

/** The least that any game can do: no rules and no sound, only a box that moves for a key and once a second. */
const FLOOR = `<div style="width: 4em; height: 2em; background: #09d; will-change: transform"></div>
  <script>
    let [x, y] = [0, 0];
    const draw = () => (document.querySelector('div').style.transform = 'translate(' + x + 'px,' + y + 'px)');
    addEventListener('keydown', (event) => {
      event.preventDefault();
      x += event.key === 'ArrowLeft' ? -20 : 20;
      draw();
    });
    setInterval(() => {
      y += 20;
      draw();
    }, 1000);
  </script>`;

const PAGES = {
  app: `${MODULE}<tetris-app></tetris-app>`,
  clockless: `${MODULE}<style>tetris-app::part(score-time) { display: none }</style><tetris-app></tetris-app>`,
  reserved: `${RESERVED}<h1>Above</h1><tetris-app></tetris-app><p>${'Text below. '.repeat(200)}</p>`,
  fastest: `${MODULE}<tetris-app rules="modern" start-level="20"></tetris-app>`,
  versus: `${MODULE}<tetris-app rules="modern" mode="versus" opponent="10"></tetris-app>`,
  lesson: `${MODULE}<tetris-lesson><tetris-task mode="marathon"></tetris-task></tetris-lesson>`,
  empty: MODULE,
  floor: FLOOR,
  peer: PEER_PAGE,
  blank: '<script>addEventListener("keydown", (event) => event.preventDefault())</script>',
};

async function bundled(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: { alias: [{ find: /^tetris-elements\/(.+)/, replacement: resolve(dist, 'lib/$1.js') }] },
    build: { write: false, lib: { entry, formats: ['es'] }, rolldownOptions: { output: { minify: true } } },
  });
  return output[0].code;
}

/** @typedef {Awaited<ReturnType<typeof setUpStage>>} Stage */

/** One Chromium and a server on loopback, with the built app, the peer and a blank page. */
export async function setUpStage() {
  if (!existsSync(`${PEER}/node_modules/react-tetris`)) execSync('npm ci', { cwd: PEER, stdio: 'inherit' });
  const files = {
    'peer.js': await bundled(`${PEER}/peer.js`),
    'bot.js': await bundled('test/e2e/best-plan.js'),
  };
  for (const [name, markup] of Object.entries(PAGES)) {
    files[`${name}.html`] =
      `<!doctype html><html lang="de"><meta charset="utf-8"><link rel="icon" href="data:,">${markup}`;
  }
  const site = await serveBuild(files);
  const browser = await launchBrowser();
  return {
    browser,
    peerScript: files['peer.js'],
    close: () => Promise.all([browser.close(), site.close()]),

    /** Does some work on a page in a fresh profile. `prepare` runs before the page loads. */
    async on(name, work, prepare) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      await prepare?.(page);
      await page.goto(`${site.url}${name}.html`, { waitUntil: 'networkidle' });
      try {
        return await work({ page, devtools });
      } finally {
        await page.close();
      }
    },
  };
}

export async function startRound(page) {
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.waitForFunction(() => {
    const { status, countdown } = document.querySelector('tetris-app, tetris-lesson').state;
    return status === 'playing' && !countdown;
  });
}

/** The main thread's CPU time, in milliseconds, that the page spends during `work`. */
export async function cpuDuring(devtools, work) {
  const read = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await read();
  await work();
  return ((await read()) - before) * 1000;
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const rounded = (value) => Number(value.toPrecision(3));

export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure());
  return rounded(median(values));
}

/** @param {number[]} times */
export function spreadOf(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `median ${at(0.5)}, 99 % ${at(0.99)}, longest ${at(1)}`;
}

/**
 * A row of a table: the cost of some work, and of ten times as much.
 *
 * @param {number} small
 * @param {number} large
 */
export const tenTimes = (small, large) => ({ small, 'ten times': large, ratio: rounded(large / small) });
