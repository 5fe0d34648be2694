// The pages are written in English and carry their German with them:
//
//   <h2 data-de="Duell">Versus</h2>                       a text
//   <input title="Search" data-de-title="Suche">          an attribute
//   <p lang="en">…</p> <p lang="de">…</p>                 a paragraph with markup; language.css shows one
//   say('Passed', 'Bestanden')                            a text in a script
//
// The games need none of this. They follow the `lang` of the page.

const wishes = [
  new URLSearchParams(location.search).get('lang'),
  ...navigator.languages.map((tag) => tag.split('-')[0]),
];

/** The language that the site asks for in the address, or else the first of the browser's that the page has. */
export const language = wishes.find((wish) => wish === 'de' || wish === 'en') ?? 'en';

/**
 * @param {string} english
 * @param {string} german
 * @returns {string} The one that the visitor reads.
 */
export const say = (english, german) => (language === 'de' ? german : english);
