import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { launchBrowser, newStillPage } from '../../scripts/browser/launch.js';

/** Runs one browser for the enclosing suite. The function returned opens a URL in a fresh profile. */
export function useBrowser() {
  let browser;
  before(async () => {
    browser = await launchBrowser();
  });
  after(() => browser.close());

  return async function visit(url, options) {
    const player = new Player(await newStillPage(browser, options));
    await player.page.goto(url);
    return player;
  };
}

/** Someone in front of a page with a `<tetris-app>`. Notes every request, and whatever the page complains of. */
class Player {
  requests = [];
  complaints = [];

  constructor(page) {
    this.page = page;
    page.on('request', (request) => this.requests.push(request.url()));
    page.on('pageerror', (error) => this.complaints.push(error.message));
    page.on('console', (message) => this.complaints.push(message.text()));
  }

  state() {
    return this.page.locator('tetris-app').evaluate((app) => app.state);
  }

  async start() {
    await this.page.getByRole('button', { name: 'Start', exact: true }).click();
    assert.equal((await this.state()).status, 'playing');
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  wait(milliseconds) {
    return this.page.clock.runFor(milliseconds);
  }

  /** Piles pieces up in the middle until the round ends. */
  async dropUntilOver() {
    for (let pieces = 0; pieces < 30 && (await this.state()).status === 'playing'; pieces++) {
      await this.press('Space');
      await this.wait(100);
    }
    assert.equal((await this.state()).status, 'over');
  }
}
