import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, PAGES, PHONE, useDemo } from './demo-site.js';
import { eventually } from './eventually.js';

/** @import { Page } from 'playwright-core' */

/** Names, and the words that both languages have. */
const SAME_IN_BOTH = /^(Tetris|Bot|Level \d+|Campus|Web|Retro|--tetris-[\w-]+|bot\.js)$/;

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
    const games = document.querySelectorAll('tetris-app, tetris-game, tetris-studio');
    return [...new Set([document.documentElement.lang, ...[...games].map(({ context }) => context.t.lang)])];
  });

/** @type {(page: Page, language: string) => Promise<void>} */
const speaks = (page, language) =>
  eventually(async () => assert.deepEqual(await languagesOf(page), [language]));

describe('the demo’s languages', () => {
  const { open } = useDemo();

  for (const name of PAGES) {
    it(`${name} has no text in only one language, and its German fits a phone`, async () => {
      const { page } = await open(name, { ...PHONE, locale: 'en-GB' });
      await speaks(page, 'en');
      const english = await page.evaluate(ownTexts);
      const paragraphs = await paragraphsOf(page);

      await page.goto(`${page.url()}?lang=de`);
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
      const { page } = await open('play.html?lang=nonsense', { locale });
      await speaks(page, language);
    });
  }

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
});
