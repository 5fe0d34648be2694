// The pages are written in English and carry their German with them:
//
//   <h1 data-de="Duell">Versus</h1>                       a text
//   <input title="Search" data-de-title="Suche">          an attribute
//   <p lang="en">…</p> <p lang="de">…</p>                 a paragraph with markup; language.css shows one
//   say('Passed', 'Bestanden')                            a text in a script
//
// The games need none of this. They follow the `lang` of the page.

const LANGUAGES = ['de', 'en'];
const STORAGE_KEY = 'tetris-elements-demo/language';

const address = new URL(location.href);
const asked = address.searchParams.get('lang');

/** The switch is two links, to `?lang=de` and `?lang=en`. */
export const hasJustSwitched = LANGUAGES.includes(asked);

function chosenLanguage() {
  try {
    if (!hasJustSwitched) return localStorage.getItem(STORAGE_KEY);
    localStorage.setItem(STORAGE_KEY, asked);
    // Or going back to this address would undo a later choice.
    address.searchParams.delete('lang');
    history.replaceState(null, '', address);
  } catch {
    // Where storage is denied, the choice holds for this page.
  }
  return asked;
}

const wishes = [chosenLanguage(), ...navigator.languages.map((tag) => tag.split('-')[0])];

/** The visitor's choice, or else the first of the browser's languages that the site speaks. */
export const language = wishes.find((wish) => LANGUAGES.includes(wish)) ?? 'en';

/**
 * @param {string} english
 * @param {string} german
 * @returns {string} The one that the visitor reads.
 */
export const say = (english, german) => (language === 'de' ? german : english);
