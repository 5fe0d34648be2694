import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';
import { launchBrowser } from '../../scripts/browser/launch.js';
import { serveBuild } from './site.js';

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
  <script type="module" src="course.js"></script>
  <tetris-lesson label="Week 1">
    <tetris-task kind="code" label="One" function="one" examples='[{"args":[],"returns":1}]'></tetris-task>
  </tetris-lesson>`;

const ENDLESS = 'function one() { while (true); }';

describe('a pupil’s code', () => {
  let browser, site;
  before(async () => {
    browser = await launchBrowser();
    site = await serveBuild({ 'lesson.html': PAGE });
  });
  after(() => Promise.all([browser.close(), site.close()]));

  it('outlasts Reset, a reload and a tab that crashes during a run, and a new tab asks whose it is', async () => {
    const computer = await browser.newContext();
    const openTab = async () => {
      const page = await computer.newPage();
      await page.goto(`${site.url}lesson.html`);
      return page;
    };
    const editorOf = (page) => page.locator('.cm-content');

    const first = await openTab();
    await editorOf(first).fill('// begun');
    await first.getByRole('button', { name: 'Reset' }).click();
    await first.reload();
    const back = first.getByRole('button', { name: 'Back to my draft' });
    await back.click();
    await back.waitFor({ state: 'detached' });
    await first.reload();
    assert.equal(await editorOf(first).innerText(), '// begun');

    const session = await computer.newCDPSession(first);
    await editorOf(first).fill(ENDLESS);
    await first.keyboard.press('Control+Enter');
    const crash = once(first, 'crash');
    session.send('Page.crash').catch(() => {});
    await crash;

    const second = await openTab();
    const mine = second.getByRole('button', { name: 'That is mine' });
    await mine.waitFor();
    assert.equal(await editorOf(second).count(), 0);
    await mine.click();
    assert.equal(await editorOf(second).innerText(), ENDLESS);
  });
});
