import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { accessibilityFaults, button, leaveAndComeBack, PHONE, useDemo } from './demo-site.js';
import { assertShown } from './shown.js';

/** @import { Page } from 'playwright-core' */

/** @param {Page} page */
const lookOf = (page) =>
  page
    .locator('tetris-app')
    .locator('[part=card], [part~=start], [part~=rules], [part=notice], .frame, [part~=block-i]')
    .evaluateAll((elements) =>
      elements.map((element) => {
        const { backgroundColor, color, borderColor, borderRadius, fontFamily } = getComputedStyle(element);
        return { backgroundColor, color, borderColor, borderRadius, fontFamily };
      }),
    );

/** @type {(page: Page, name: string) => import('playwright-core').Locator} */
const field = (page, name) => page.getByLabel(name, { exact: true });

/** @param {Page} page */
const warningsOf = (page) => page.locator('form').getByRole('listitem').allTextContents();

/** @param {Page} page */
const codeOf = (page) => page.locator('textarea').inputValue();

/** The preview's position, so that the same blocks show. */
const POSITION = 'start-board="I........./I........./I........./I........."';

describe('the theme editor', () => {
  const { open, paste } = useDemo();

  for (const base of ['bib', 'dark', 'contrast', 'retro']) {
    it(`hands out CSS from ${base} that looks like the preview, with its tag or alone (LL010)`, async () => {
      const { page } = await open('themes.html');
      await page.getByLabel('Start from').selectOption(base);
      assert.deepEqual(await warningsOf(page), []);
      await field(page, 'surface').fill('#330066');
      await field(page, 'radius').fill('10px');
      const preview = await lookOf(page);
      const card = page.locator('tetris-app [part=card]');
      assert.equal(await card.evaluate((box) => getComputedStyle(box).backgroundColor), 'rgb(51, 0, 102)');

      const code = await codeOf(page);
      for (const markup of [code, code.replace(/ theme="\w+"/, '')]) {
        const other = await paste(markup.replace('<tetris-app', `$& ${POSITION}`));
        assert.deepEqual(await lookOf(other.page), preview);
      }
    });
  }

  it('can leave the pieces the colours that the modern rules give them', async () => {
    const { page } = await open('themes.html');
    const plain = await paste(`<tetris-app rules="modern" ${POSITION}></tetris-app>`);
    /** @param {Page} where */
    const colourOfI = (where) =>
      where
        .locator('tetris-board [part~=block-i]')
        .first()
        .evaluate((block) => getComputedStyle(block).backgroundColor);
    assert.notEqual(await colourOfI(page), await colourOfI(plain.page));
    await page.getByLabel('Leave their colours to the rules').check();
    await page.reload();
    assert.doesNotMatch(await codeOf(page), /color-i/);
    assert.equal(await colourOfI(page), await colourOfI(plain.page));
  });

  it('leaves High contrast as it is for a player who chooses it', async () => {
    const { page } = await open('themes.html');
    await field(page, 'surface').fill('#ffffcc');
    await field(page, 'field').fill('#ffffff');
    const player = await paste(await codeOf(page));
    await player.button('Settings').click();
    await player.page.getByRole('combobox', { name: 'Colours' }).selectOption('contrast');
    const plain = await paste('<tetris-app theme="contrast"></tetris-app>');
    await plain.button('Settings').click();
    assert.deepEqual(await lookOf(player.page), await lookOf(plain.page));
  });

  it('names a value that the game cannot use, and does not hand it out', async () => {
    const { page } = await open('themes.html');
    const css = await codeOf(page);
    for (const [name, value, cause] of [
      ['radius', '8', /length with a unit/],
      ['radius', '0', /length with a unit/],
      ['radius', '-2px', /length with a unit/],
      ['radius', 'calc(2px', /length with a unit/],
      ['radius', 'var(--mine)', /depends on your page/],
      ['block-radius', '8', /length with a unit/],
      ['block-shine', 'red', /gradients or none/],
      ['edge', '', /a colour/],
      ['shadow', 'none } p {', /a shadow/],
      ['font', '"Georgia', /font families/],
      ['font', '"</style>"', /font families/],
    ]) {
      const before = await field(page, name).inputValue();
      await field(page, name).fill(value);
      assert.match(await page.locator(`#fault-${name}`).textContent(), cause, value);
      assert.equal(await codeOf(page), css, value);
      await field(page, name).fill(before);
      assert.equal(await page.locator('.fault:not(:empty)').count(), 0);
    }
  });

  it('names poor contrast until it is mended', async () => {
    const { page } = await open('themes.html');
    await field(page, 'on-accent').fill('#ffffff');
    await field(page, 'color-i').fill('#0a1920');
    assert.deepEqual(await warningsOf(page), [
      'on-accent on accent: 2.9:1, needs 4.5:1',
      'color-i on field: 1:1, needs 3:1',
      'color-i on grid: 1.1:1, needs 3:1',
    ]);
    await button(page, 'Reset').click();
    assert.deepEqual(await warningsOf(page), []);
  });

  it('keeps the work over Back, a reload and a look at another theme, until Reset', async () => {
    const { page } = await open('themes.html');
    const work = async () => [await codeOf(page), await lookOf(page)];
    await page.getByLabel('Start from').selectOption('dark');
    const untouched = await work();
    await field(page, 'surface').fill('#330066');
    await field(page, 'font').fill('Georgia, serif');
    const changed = await work();
    assert.notDeepEqual(changed, untouched);

    await leaveAndComeBack(page);
    assert.deepEqual(await work(), changed);
    await page.reload();
    assert.deepEqual(await work(), changed);
    for (const key of ['ArrowDown', 'ArrowUp']) await page.getByLabel('Start from').press(key);
    assert.deepEqual(await work(), changed);
    await button(page, 'Reset').click();
    await page.reload();
    assert.deepEqual(await work(), untouched);
  });

  it('copies its code', async () => {
    const { page } = await open('themes.html', { permissions: ['clipboard-read', 'clipboard-write'] });
    await button(page, 'Copy').click();
    await assertShown(page.getByText('Copied'));
    const copied = await page.evaluate('navigator.clipboard.readText()');
    assert.equal(copied.replaceAll('\r\n', '\n'), await codeOf(page));
  });

  it('works where storage is denied', async () => {
    const { page } = await open('themes.html');
    await page.addInitScript(() => {
      Storage.prototype.getItem = Storage.prototype.setItem = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    });
    await page.reload();
    await field(page, 'radius').fill('3px');
    assert.match(await codeOf(page), /--tetris-radius: 3px;/);
  });

  it('speaks German in a German browser, and fits a phone with its warnings', async () => {
    const { page } = await open('themes.html', { ...PHONE, locale: 'de-AT' });
    assert.equal(await page.title(), 'Design-Editor · tetris-elements');
    await field(page, 'Rundung').fill('8');
    await field(page, 'Figur I').fill('#0a1920');
    assert.match(await page.locator('#fault-radius').textContent(), /Länge mit Einheit/);
    assert.equal((await warningsOf(page))[1], 'Figur I auf Raster: 1,1:1, nötig 3:1');
    assert.match(await codeOf(page), /Wer hohen Kontrast/);
    for (const name of ['Kopieren', 'Zurücksetzen', 'Spielregeln']) await assertShown(button(page, name));
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
    assert.deepEqual(await accessibilityFaults(page), []);
  });
});
