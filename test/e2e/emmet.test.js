import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { serveBuild } from './site.js';

const POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

// Any page serves as the icon, since the policy forbids the usual empty one.
const pageWith = (attributes) => `<!doctype html><html lang="de"><meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${POLICY}">
  <meta name="viewport" content="width=device-width"><link rel="icon" href="course.html">
  <script type="module" src="emmet.js"></script>
  <body marginwidth="0" marginheight="0"><emmet-game ${attributes}></emmet-game>`;

const pages = {
  'course.html': pageWith(''),
  'lesson.html': pageWith(`tasks='["p[lang=de]>b{x}^ul", "p"]'`),
};

/** The answers, which the built game keeps to itself. */
const course = readFileSync('packages/apps/emmet/src/course.ts', 'utf8')
  .split('= [')[1]
  .match(/(?<=')[^' ,][^']*(?=',)/g);

const stateOf = (page) => page.locator('emmet-game').evaluate((game) => game.state);

/** The middle of each key in the window, by the text that it types. */
function keysOn(page) {
  return page.locator('[part=key]').evaluateAll((keys) =>
    keys.map((key) => {
      const { x, y, width, height } = key.getBoundingClientRect();
      const text = key.ariaLabel === 'Leerzeichen' ? ' ' : key.ariaLabel ? '' : key.textContent.trim();
      return { text, x: x + width / 2, y: y + height / 2 };
    }),
  );
}

async function tapOut(page, abbreviation) {
  const keys = (await keysOn(page)).filter(({ text }) => text).sort((a, b) => b.text.length - a.text.length);
  for (let rest = abbreviation; rest;) {
    const key = keys.find(({ text }) => rest.startsWith(text));
    assert.ok(key, `No key for "${rest}" of ${abbreviation}`);
    await page.touchscreen.tap(key.x, key.y);
    rest = rest.slice(key.text.length);
  }
}

describe('emmet.js, under a strict content policy', () => {
  const visit = useBrowser();
  let site;
  before(async () => {
    site = await serveBuild(pages);
  });
  after(() => site.close());

  async function start(path, options) {
    const player = await visit(site.url + path, options);
    await player.page.getByRole('button', { name: 'Start', exact: true }).click();
    return player;
  }

  it('the whole course is won with only the in-game keyboard, at 360 px and no sample needs scrolling', async () => {
    const { page, complaints, requests } = await start('course.html', PHONE);
    for (const abbreviation of course) {
      const keyboard = await page.getByRole('toolbar').boundingBox();
      assert.ok(
        Math.abs(keyboard.y + keyboard.height - 640) < 5,
        `The keyboard is at the bottom for ${abbreviation}`,
      );
      const hidden = await page.locator('.panes').evaluate((box) => box.scrollHeight - box.clientHeight);
      assert.ok(hidden < 8, `${hidden} px of the sample of ${abbreviation} are out of sight`);
      await tapOut(page, abbreviation);
      await page.getByRole('button', { name: 'Prüfen' }).tap();
    }
    const { status, score, lives } = await stateOf(page);
    assert.deepEqual({ status, score, lives }, { status: 'over', score: 20 * course.length, lives: 3 });
    await assertShown(page.getByLabel('Dein Name'));
    assert.deepEqual(complaints, []);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(site.url)),
      [],
    );
  });

  it('all three lives are lost by hardware keys', async () => {
    const { page, complaints } = await start('course.html');
    const lives = [];
    for (let miss = 0; miss < 12; miss++) {
      await page.keyboard.type(miss % 2 ? 'ul>li' : 'ul >');
      await page.keyboard.press('Enter');
      lives.push((await stateOf(page)).lives);
    }
    assert.deepEqual(lives, [3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 0]);
    await assertShown(page.getByRole('dialog', { name: 'Spiel vorbei' }));
    assert.deepEqual(complaints, []);
  });

  it('a German keyboard works, with AltGr for brackets and the dead key for ^', async () => {
    const { page } = await start('lesson.html');
    const device = await page.context().newCDPSession(page);
    const altGr = async (key, code) => {
      // Windows reports AltGr as Ctrl and Alt.
      await device.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', modifiers: 3, key, code });
      await device.send('Input.dispatchKeyEvent', { type: 'char', text: key });
    };
    const codes = { '[': 'Digit8', ']': 'Digit9', '{': 'Digit7', '}': 'Digit0' };
    for (const key of 'p[lang=de]>b{x}')
      await (codes[key] ? altGr(key, codes[key]) : page.keyboard.type(key));
    await device.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
    await device.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', code: 'Enter' });
    assert.equal((await stateOf(page)).misses, 0, 'Enter during a composition is no answer');
    await device.send('Input.insertText', { text: 'û' });
    await page.keyboard.type('l');
    assert.equal(await page.getByRole('textbox').inputValue(), 'p[lang=de]>b{x}^ul');
    await page.keyboard.press('Enter');
    assert.equal((await stateOf(page)).score, 20);
  });
});
