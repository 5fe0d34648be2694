import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  accessibilityFaults,
  button,
  LAPTOP,
  PAGES,
  PHONE,
  PHONE_ON_ITS_SIDE,
  useDemo,
} from './demo-site.js';
import { eventually } from './eventually.js';

/** @import { Page } from 'playwright-core' */

/** Names, and the words that both languages have. */
const SAME_IN_BOTH =
  /^(Tetris|tetris-elements|(DE, )?Deutsch|(EN, )?English|DE|EN|Bot|Level \d+|Campus|Web|Retro|--tetris-[\w-]+|[\w-]+\.(html|jsx?|css|txt))$/;

/** Runs in the page: all that it says itself, to the eye or to a screen reader. Code and the games are left out. */
function ownTexts() {
  const isOfOtherLanguage = (element) => element.closest('p[lang]')?.checkVisibility() === false;
  const elements = [...document.querySelectorAll('title, body *')].filter(
    (element) => !element.closest('code, script') && !isOfOtherLanguage(element),
  );
  return elements
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ...['aria-label', 'alt', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''),
    ])
    .map((text) => text.trim().replace(/\s+/g, ' '))
    .filter((text) => /\p{L}/u.test(text));
}

/** @param {Page} page */
const paragraphsOf = (page) => page.locator('p[lang]:visible').count();

/** The languages of the page and of every game on it, each once. */
const languagesOf = (page) =>
  page.evaluate(() => {
    const games = document.querySelectorAll(
      'tetris-app, tetris-game, tetris-lesson, tetris-studio, emmet-game',
    );
    return [...new Set([document.documentElement.lang, ...[...games].map(({ context }) => context.t.lang)])];
  });

/** @type {(page: Page, language: string) => Promise<void>} */
const speaks = (page, language) =>
  eventually(async () => assert.deepEqual(await languagesOf(page), [language]));

/** @type {(page: Page, name: string) => Promise<unknown>} */
const switchTo = (page, name) =>
  Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).click()]);

describe('the demo’s languages', () => {
  const { open } = useDemo();

  for (const name of PAGES) {
    it(`${name} has no text in only one language, and its German fits a phone`, async () => {
      const { page } = await open(name, { ...PHONE, locale: 'en-GB' });
      await speaks(page, 'en');
      const english = await page.evaluate(ownTexts);
      const paragraphs = await paragraphsOf(page);

      await switchTo(page, 'Deutsch');
      await speaks(page, 'de');
      const german = await page.evaluate(ownTexts);
      assert.deepEqual(
        german.filter((text) => english.includes(text) && !SAME_IN_BOTH.test(text)),
        [],
      );
      assert.equal(await paragraphsOf(page), paragraphs);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
    });
  }

  for (const [locale, language] of Object.entries({ 'de-AT': 'de', 'fr-FR': 'en' })) {
    it(`begins in ${language} in a browser set to ${locale}`, async () => {
      const { page } = await open('index.html?lang=nonsense', { locale });
      await speaks(page, language);
      assert.equal(await page.locator('.site-languages [aria-current=true]').getAttribute('lang'), language);
    });
  }

  it('remembers the latest choice, on other pages and after Back', async () => {
    const { page } = await open('index.html', { ...LAPTOP, locale: 'de' });
    await switchTo(page, 'English');
    await page.getByRole('link', { name: 'Lesson studio' }).click();
    await page.waitForURL('**/studio.html');
    await speaks(page, 'en');
    await switchTo(page, 'Deutsch');
    await page.goBack();
    await page.goBack();
    assert.match(page.url(), /index\.html$/);
    await speaks(page, 'de');
  });

  it('switches where storage is denied', async () => {
    const { page } = await open('bot.html');
    await page.addInitScript(() => {
      Storage.prototype.getItem = Storage.prototype.setItem = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    });
    await switchTo(page, 'Deutsch');
    await speaks(page, 'de');
  });

  for (const name of ['index.html', 'emmet.html', 'studio.html', 'react.html']) {
    it(`comes before what was chosen inside ${name}`, async () => {
      const { page } = await open(name);
      if (name === 'studio.html') await button(page, 'Deutsch').click();
      else {
        await button(page, 'Settings').click();
        await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
        await page.keyboard.press('Escape');
      }
      assert.deepEqual(await languagesOf(page), ['en', 'de']);
      await switchTo(page, 'English');
      await speaks(page, 'en');
    });
  }

  it('switches while the page’s scripts still load', async () => {
    const { page } = await open('index.html');
    await button(page, 'Settings').click();
    await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
    // Until the next page begins, no script arrives.
    await page.route('**/*.js', () => {});
    await page.reload({ waitUntil: 'commit' });
    await page.getByRole('link', { name: 'English' }).waitFor();
    await page.route('**/*.js', (route) => route.continue());
    await switchTo(page, 'English');
    await speaks(page, 'en');
  });

  it('stays on the studio’s tab', async () => {
    const { page } = await open('studio.html#arena');
    await switchTo(page, 'Deutsch');
    assert.equal(await page.getByRole('tab', { selected: true }).innerText(), 'Arena');
  });

  it('has German for what the scripts say later', async () => {
    const player = await open('vue.html?lang=de');
    const { page } = player;
    await player.start();
    await player.dropUntilOver();
    assert.equal(await page.locator('.results').textContent(), 'Versuch 1: 0 Zeilen, 0 Punkte');

    const { page: bot } = await open('bot.html?lang=de');
    for (const name of ['Bot starten', 'Pause']) await button(bot, name).click();
    assert.equal(await bot.locator('#toggle').textContent(), 'Weiter');

    const { page: intranet } = await open('intranet.html?lang=de');
    for (const [word, found] of [
      ['window', 0],
      ['Fenster', 1],
    ]) {
      await intranet.getByRole('searchbox').fill(word);
      assert.equal(await intranet.locator('#found').textContent(), `${found} von 6 Beiträgen`);
    }
  });

  for (const [device, options] of Object.entries({
    laptop: LAPTOP,
    phone: PHONE,
    'phone on its side': PHONE_ON_ITS_SIDE,
  })) {
    it(`shows the switch and every page at once on a ${device}, in German`, async () => {
      const { page } = await open('parts.html?lang=de', options);
      if (options.hasTouch) await button(page, 'Menü').click();
      const outside = await page.locator('nav a').evaluateAll((links) =>
        links
          .filter((link) => {
            const { x, y, width, height } = link.getBoundingClientRect();
            return !link.contains(document.elementFromPoint(x + width - 8, y + height - 8));
          })
          .map(({ textContent }) => textContent),
      );
      assert.deepEqual(outside, []);
      assert.deepEqual(await accessibilityFaults(page), []);
    });
  }
});
