import { navigation } from './navigation.js';

const inGerman = /^de\b/i.test(navigator.language);

/**
 * @param {string} english
 * @param {string} german
 * @returns {string} The one that the browser's user reads.
 */
export const say = (english, german) => (inGerman ? german : english);

/**
 * In a German browser, puts each `data-de` in place of its element's text, and each `data-de-…` in place of that
 * attribute. The games follow, as they inherit `lang`.
 *
 * @param {string} file The page, as the navigation knows it.
 */
export function translatePage(file) {
  if (!inGerman) return;
  document.documentElement.lang = 'de';
  document.querySelector('.site-nav').outerHTML = navigation(file, true);
  for (const element of document.querySelectorAll('*')) {
    for (const { name, value } of [...element.attributes]) {
      if (name === 'data-de') element.textContent = value.replace(/\s+/g, ' ');
      else if (name.startsWith('data-de-')) element.setAttribute(name.replace('data-de-', ''), value);
    }
  }
}
