// A bot that really fills the memory. The browser's heap is small here, so that this takes a moment.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { chromium } from 'playwright-core';
import { browserFlags, findBrowser } from '../../scripts/browser/find-browser.js';
import { fileUrl } from './site.js';

const BOTS = {
  'ada.js': 'export default ({ placements }) => placements[0];',
  'bomb.js': `export default () => {
    console.log('filling');
    for (const list = []; ; ) list.push(new Array(1e5).fill(0.5));
  };`,
};

/** Starts a round of matches in a browser in which a sandboxed frame has its own process, or shares the tab's. */
async function startMatches(test, { isIsolated }) {
  const features = browserFlags.find((flag) => flag.startsWith('--disable-features='));
  const args = [
    ...browserFlags,
    '--js-flags=--max-old-space-size=128',
    ...(isIsolated ? [] : [`${features},IsolateSandboxedIframes`]),
  ];
  const browser = await chromium.launch({ executablePath: findBrowser(), args });
  test.after(() => browser.close());
  const page = await browser.newPage({ locale: 'en' });
  await page.goto(`${fileUrl('studio.html')}#arena`);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Add files' }).click(),
  ]);
  await chooser.setFiles(
    Object.entries(BOTS).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  );
  await page.getByRole('combobox', { name: 'Discipline' }).selectOption('versus');
  await page.getByRole('textbox', { name: 'Rounds' }).fill('1');
  await page.locator('.roster li').nth(1).waitFor();
  await page.getByRole('button', { name: 'Start the contest' }).click();
  return page;
}

/** Playwright gives up a page that has crashed, so this reloads it and reads it through the browser's protocol. */
async function reloadCrashed(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ url }) => url.includes('studio.html'));
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  let lastId = 0;
  const send = (method, params) =>
    new Promise((resolve) => {
      const id = ++lastId;
      session.on('Target.receivedMessageFromTarget', function take({ message }) {
        if (JSON.parse(message).id !== id) return;
        session.off('Target.receivedMessageFromTarget', take);
        resolve(JSON.parse(message).result);
      });
      void session.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id, method, params }),
      });
    });
  await send('Page.reload');
  const arena = `document.querySelector('tetris-studio').shadowRoot.querySelector('tetris-studio-arena').shadowRoot`;
  return async function textOnceThere(selector) {
    for (const deadline = Date.now() + 30_000; Date.now() < deadline;) {
      const expression = `${arena}.querySelector('${selector}').innerText`;
      const text = (await send('Runtime.evaluate', { expression }))?.result.value;
      if (text) return text;
    }
    assert.fail(`The arena shows no ${selector}.`);
  };
}

describe('a bot that fills the memory in the studio', () => {
  it('loses its matches and is named, and its opponent wins them', async (test) => {
    const page = await startMatches(test, { isIsolated: true });
    await page.getByText('Rounds played: 2 of 2.').waitFor({ timeout: 120_000 });
    const [ada, bomb] = await page.locator('tetris-studio-arena tbody').allInnerTexts();
    assert.match(ada, /^1\s+ada\s+2\/2/);
    assert.doesNotMatch(ada, /Errors/);
    assert.match(bomb, /bomb\s+0\/2[^]*Errors: 2 .*crashed/);
    await page.getByRole('button', { name: 'Watch bomb' }).click();
    await page.getByRole('group', { name: 'Output' }).getByText('filling').waitFor();
  });

  it('is named after the whole tab has crashed, and the bots are still there', async (test) => {
    const page = await startMatches(test, { isIsolated: false });
    await page.waitForEvent('crash', { timeout: 120_000 });
    const textOnceThere = await reloadCrashed(page);
    assert.match(await textOnceThere('.crash'), /crashed while “bomb” was playing/);
    assert.match(await textOnceThere('.roster ul'), /ada[^]*bomb/);
  });
});
