// A bot that really fills the memory. The browser's heap is small here, so that this takes a moment.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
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

/** `timer` answers at once and `ada` slowly, so the memory runs out while `ada` is being asked. */
const TIMER_BOTS = {
  'ada.js': `export default ({ placements }) => new Promise((answer) => setTimeout(answer, 600, placements[0]));`,
  'timer.js': `const list = [];
    export default ({ placements, pieces }) => {
      if (pieces === 1) setTimeout(() => setInterval(() => list.push(new Array(3e6).fill(0.5))), 50);
      return placements[0];
    };`,
};

/** Adds bots in a browser in which a sandboxed frame has its own process, or shares the tab's. */
async function addBots(test, { isIsolated, bots = BOTS }) {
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
    Object.entries(bots).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  );
  return page;
}

async function startMatches(test, options) {
  const page = await addBots(test, options);
  await page.getByRole('combobox', { name: 'Discipline' }).selectOption('versus');
  await page.getByRole('textbox', { name: 'Rounds' }).fill('1');
  await page.locator('.bot-list li').nth(1).waitFor();
  await page.getByRole('button', { name: 'Start the contest' }).click();
  return page;
}

function findIn(root, selector) {
  const inner = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return root.querySelector(selector) ?? inner.map((each) => findIn(each, selector)).find(Boolean);
}

/** Playwright gives up a page once any of its frames has crashed, so this goes on through the browser's protocol. */
async function afterCrash(page) {
  await page.waitForEvent('crash', { timeout: 60_000 });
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
  /** An expression for the first match in the arena, through shadow roots. */
  const find = (selector) => `(${findIn})(document.querySelector('tetris-studio').shadowRoot
    .querySelector('tetris-studio-arena').shadowRoot, '${selector}')`;
  async function textOnceThere(selector, pattern) {
    for (const deadline = Date.now() + 120_000; Date.now() < deadline;) {
      const expression = `${find(selector)}.innerText`;
      const text = (await send('Runtime.evaluate', { expression }))?.result.value;
      if (pattern.test(text ?? '')) return text;
      await setTimeout(20);
    }
    assert.fail(`The arena shows no ${pattern} in ${selector}.`);
  }
  const click = (selector) => send('Runtime.evaluate', { expression: `${find(selector)}.click()` });
  /** Reloads and continues after each crash of the tab, until the arena names one bot. Gives what it says then. */
  async function continueUntilNamed() {
    await session.send('Target.setDiscoverTargets', { discover: true });
    // The suspects are first several rounds, then the two bots of a match, and then one bot.
    for (let crashes = 1; ; crashes++) {
      await send('Page.reload');
      const text = await textOnceThere('.crash', /crashed/);
      if (crashes === 3 || !text.includes('If you continue')) return text;
      const crashed = new Promise((resolve) => session.once('Target.targetCrashed', resolve));
      await click('.crash button');
      await crashed;
    }
  }
  return { textOnceThere, click, continueUntilNamed, reload: () => send('Page.reload') };
}

describe('a bot that fills the memory in the studio', () => {
  it('loses its matches and is named, and its opponent wins them', async (test) => {
    const tab = await afterCrash(await startMatches(test, { isIsolated: true }));
    await tab.textOnceThere('#status', /2 of 2/);
    assert.match(await tab.textOnceThere('tbody', /ada/), /^1\s+ada\s+2\/2(?![^]*Errors)/);
    await tab.textOnceThere('tbody + tbody', /bomb\s+0\/2[^]*Errors: 2 .*crashed/);
    await tab.click('tbody + tbody button');
    await tab.textOnceThere('.output', /filling/);
  });

  it('costs the bot nothing that plays another round at the same time', async (test) => {
    const bots = { 'ada.js': TIMER_BOTS['ada.js'], 'bomb.js': BOTS['bomb.js'] };
    const page = await addBots(test, { isIsolated: true, bots });
    await page.getByRole('textbox', { name: 'Rounds' }).fill('1');
    await page.locator('.bot-list li').nth(1).waitFor();
    await page.getByRole('button', { name: 'Start the contest' }).click();
    const tab = await afterCrash(page);
    await tab.textOnceThere('#status', /2 of 2/);
    assert.match(await tab.textOnceThere('tbody', /ada/), /^1\s+ada(?![^]*Errors)/);
    await tab.textOnceThere('tbody + tbody', /bomb[^]*Errors: 1 .*crashed/);
  });

  it('is named after the whole tab has crashed, and the bots are still there', async (test) => {
    const tab = await afterCrash(await startMatches(test, { isIsolated: false }));
    assert.match(await tab.continueUntilNamed(), /crashed while “bomb” was playing/);
    await tab.textOnceThere('.bot-list ul', /ada[^]*bomb/);
  });

  it('is named after it has crashed the tab in the lab', async (test) => {
    const page = await addBots(test, { isIsolated: false, bots: { 'bomb.js': BOTS['bomb.js'] } });
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    const tab = await afterCrash(page);
    await tab.reload();
    assert.match(await tab.textOnceThere('.crash', /crashed/), /crashed while “bomb” was playing/);
  });
});

describe('a bot that fills the memory from a timer', () => {
  it('loses its match, and its opponent is not blamed', async (test) => {
    const tab = await afterCrash(await startMatches(test, { isIsolated: true, bots: TIMER_BOTS }));
    await tab.textOnceThere('#status', /2 of 2/);
    assert.match(await tab.textOnceThere('tbody', /\d/), /^1\s+ada\s+2\/2(?![^]*Errors)/);
    await tab.textOnceThere('tbody + tbody', /timer\s+0\/2[^]*Errors: 2 .*crashed/);
  });

  it('is the one that is named after the whole tab has crashed', async (test) => {
    const tab = await afterCrash(await startMatches(test, { isIsolated: false, bots: TIMER_BOTS }));
    assert.match(await tab.continueUntilNamed(), /crashed while “timer” was playing/);
  });
});
