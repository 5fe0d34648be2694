import { chromium } from 'playwright-core';
import { browserFlags, findBrowser } from './find-browser.js';

export const launchBrowser = () => chromium.launch({ executablePath: findBrowser(), args: browserFlags });

/**
 * A page in a profile of its own, whose clock moves only by `page.clock.runFor`.
 *
 * @param {import('playwright-core').Browser} browser
 * @param {import('playwright-core').BrowserContextOptions} [options]
 */
export async function newStillPage(browser, options) {
  const page = await browser.newPage(options);
  await page.clock.install({ time: new Date('2026-01-01T09:00') });
  await page.clock.pauseAt(new Date('2026-01-01T10:00'));
  return page;
}
