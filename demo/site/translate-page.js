// Every page runs this first. language.js says how a page carries its German.
import { hasJustSwitched, language } from './language.js';

function showGerman() {
  for (const element of document.querySelectorAll('*')) {
    for (const { name, value } of [...element.attributes]) {
      if (name === 'data-de') element.textContent = value.replace(/\s+/g, ' ');
      else if (name.startsWith('data-de-')) element.setAttribute(name.replace('data-de-', ''), value);
    }
  }
}

/** A language that was chosen in a game's own settings would come before the page's. */
async function letFollowThePage(game) {
  await customElements.whenDefined(game.localName);
  const settings = { lang: null };
  // The Emmet game and the studio take no commands, so this calls the method that their own settings call.
  if ('send' in game) game.send({ type: 'configure', settings });
  else game.configure(settings);
}

/** Calls back once the page has its games. React and Vue add theirs later. */
function withGames(use) {
  const games = document.querySelectorAll(
    'tetris-app, tetris-game, tetris-lesson, emmet-game, tetris-studio',
  );
  if (games.length) return use(games);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    withGames(use);
  }).observe(document.body, { childList: true, subtree: true });
}

document.documentElement.lang = language;
if (language === 'de') showGerman();

// The page after the switch does this, since the page before it may not have loaded its games yet.
if (hasJustSwitched) withGames((games) => games.forEach(letFollowThePage));

for (const link of document.querySelectorAll('.site-languages a')) {
  link.ariaCurrent = String(link.lang === language);
  // The studio has its open tab in the address.
  link.addEventListener('click', () => (link.hash = location.hash));
}
