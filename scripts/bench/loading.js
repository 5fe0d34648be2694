// What it costs to bring the game to a page: requests, bytes, time and shifted layout.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { dist } from '../../test/e2e/site.js';
import { bundle } from '../build/bundle.js';
import { ENTRIES } from '../package/entries.js';
import { median, PEER_PAGE } from './stage.js';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

const BASIC_PARTS = ['board', 'preview', 'score', 'controls'];
const SCRIPT = '<script type="module" src="game.js"></script>';

/** Runs in the page: starts the round as soon as it can, and notes when a frame has first shown its piece. */
async function awaitPiece() {
  const find = (root, selector) =>
    root.querySelector(selector) ??
    [...root.querySelectorAll('*')]
      .map(({ shadowRoot }) => shadowRoot && find(shadowRoot, selector))
      .find(Boolean);
  do {
    await new Promise(requestAnimationFrame);
    document.querySelector('tetris-app, tetris-game')?.send?.({ type: 'start' });
  } while (!find(document, '[part=piece] i, .game-board [class*=" piece-"]'));
  await new Promise(requestAnimationFrame);
  window.playableAt = performance.now();
}

/**
 * One visit with an empty cache, to a server that compresses.
 *
 * @param {import('playwright-core').Browser} browser
 * @param {{markup: string, script: string}} contestant
 */
async function visit(browser, { markup, script }) {
  const [html, code] = [`<!doctype html><link rel="icon" href="data:,">${markup}`, script].map((text) =>
    gzipSync(text),
  );
  let requests = 0;
  const server = createServer(({ url }, response) => {
    const isPage = url === '/';
    if (!isPage) requests++;
    response.writeHead(200, {
      'content-encoding': 'gzip',
      'content-type': isPage ? 'text/html' : 'text/javascript',
    });
    response.end(isPage ? html : code);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage();
  try {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await page.addInitScript(awaitPiece);
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'networkidle' });
    const playableAt = await (await page.waitForFunction('window.playableAt')).jsonValue();
    return {
      'requests after the page': requests,
      'gzip bytes': code.length,
      'ms to a piece': Math.round(playableAt),
    };
  } finally {
    await page.close();
    server.close();
  }
}

/**
 * @param {import('./stage.js').Stage} stage
 * @param {number} runs
 */
export async function load({ browser, peerScript }, runs) {
  const parts = BASIC_PARTS.map((name) => `<tetris-${name}></tetris-${name}>`).join('');
  const contestants = {
    'the app': {
      markup: `${SCRIPT}<tetris-app></tetris-app>`,
      script: readFileSync(join(dist, 'tetris.js'), 'utf8'),
    },
    'tetris-elements/basic': {
      markup: `${SCRIPT}<tetris-game>${parts}</tetris-game>`,
      script: (await bundle([ENTRIES.basic])).code,
    },
    'react-tetris': { markup: PEER_PAGE, script: peerScript },
  };
  const rows = {};
  for (const [name, contestant] of Object.entries(contestants)) {
    const visits = [];
    for (let run = 0; run < runs; run++) visits.push(await visit(browser, contestant));
    rows[name] = { ...visits[0], 'ms to a piece': median(visits.map((each) => each['ms to a piece'])) };
  }
  return rows;
}

/** @param {import('./stage.js').Stage} stage */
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
