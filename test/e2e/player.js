import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launchBrowser, newStillPage } from '../../scripts/browser/launch.js';
import { assertShown } from './shown.js';

/** Runs one browser for the enclosing suite. The function returned opens a URL in a fresh profile. */
export function useBrowser() {
  let browser;
  before(async () => {
    browser = await launchBrowser();
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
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
    this.app = page.locator('tetris-app');
    page.on('request', (request) => this.requests.push(request.url()));
    page.on('pageerror', (error) => this.complaints.push(error.message));
    page.on('console', (message) => this.complaints.push(message.text()));
  }

  /** The same player, in front of one game among several, or one in a frame. */
  at(app) {
    return Object.assign(Object.create(this), { app });
  }

  state() {
    return this.app.evaluate((app) => app.state);
  }

  button(name) {
    return this.app.getByRole('button', { name, exact: true });
  }

  async start() {
    await this.button('Start').click();
    assert.equal((await this.state()).status, 'playing');
  }

  /** Starts, moves a piece and saves the round, in German. That takes the keyboard and the store. */
  async playAndSave() {
    await this.start();
    const { cells } = (await this.state()).piece;
    await this.press('ArrowLeft');
    assert.deepEqual(
      (await this.state()).piece.cells,
      cells.map(([x, y]) => [x - 1, y]),
    );
    await this.button('Speichern').click();
    await assertShown(this.app.getByText('Gespeichert.', { exact: true }).first());
    await this.button('Zur Startseite').click();
    await this.button('Ja').click();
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
