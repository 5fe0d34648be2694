import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, afterEach, before } from 'node:test';
import axe from 'axe-core';
import { useBrowser } from './player.js';
import { serveBuild } from './site.js';

/** @import { Locator, Page } from 'playwright-core' */

export const PAGES = readdirSync('demo').filter((name) => name.endsWith('.html'));

export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const PHONE_ON_ITS_SIDE = { viewport: { width: 640, height: 360 }, hasTouch: true };

/** @type {(within: Page | Locator, name: string) => Locator} */
export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** @param {Locator} game */
export const stateOf = (game) => game.evaluate((element) => element.state);

/** @param {Page} page */
export async function accessibilityFaults(page) {
  // axe waits on timers.
  await page.clock.resume();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Serves the site and its demo for the enclosing suite. A test fails if its pages complain or ask another host. */
export function useDemo() {
  const visit = useBrowser();
  const files = {};
  const players = [];
  let site;
  before(async () => {
    site = await serveBuild(files);
  });
  after(() => site.close());

  afterEach(async () => {
    for (const { page, complaints, requests } of players.splice(0)) {
      await page.close();
      assert.deepEqual(complaints, []);
      assert.deepEqual(
        requests.filter((url) => !url.startsWith(site.url)),
        [],
      );
    }
  });

  /**
   * @param {string} path
   * @param {import('playwright-core').BrowserContextOptions} [options]
   */
  async function openSite(path, options = LAPTOP) {
    players.push(await visit(`${site.url}site/${path}`, options));
    return players.at(-1);
  }

  /** @type {typeof openSite} One of the plain pages, which the site shows in frames. */
  const open = (path, options) => openSite(`demo/${path}`, options);

  /**
   * A page of someone who has pasted what an editor gave them.
   *
   * @param {string} markup
   */
  function paste(markup) {
    files['site/demo/pasted.html'] = `<!doctype html><html lang="en"><link rel="icon" href="icon.svg">
      <script type="module" src="../../tetris.js"></script>${markup}`;
    return open('pasted.html');
  }

  return { open, openSite, paste };
}

/**
 * Goes to another page, and presses Back.
 *
 * @param {Page} page
 */
export async function leaveAndComeBack(page) {
  await page.goto(new URL('parts.html', page.url()).href);
  await page.goBack();
}
