// Every page runs this first. language.js says how a page carries its German.
import { language } from './language.js';

function showGerman() {
  for (const element of document.querySelectorAll('*')) {
    for (const { name, value } of [...element.attributes]) {
      if (name === 'data-de') element.textContent = value.replace(/\s+/g, ' ');
      else if (name.startsWith('data-de-')) element.setAttribute(name.replace('data-de-', ''), value);
    }
  }
}

/** A language that was chosen in a game's own settings would come before the page's. */
function letGamesFollowThePage() {
  const settings = { lang: null };
  for (const game of document.querySelectorAll('tetris-app, tetris-game, tetris-lesson')) {
    game.send({ type: 'configure', settings });
  }
  // These two take no commands, so this is the method that their own settings call.
  document.querySelector('emmet-game, tetris-studio')?.configure(settings);
}

document.documentElement.lang = language;
if (language === 'de') showGerman();

for (const link of document.querySelectorAll('.site-languages a')) {
  link.ariaCurrent = String(link.lang === language);
  link.addEventListener('click', letGamesFollowThePage);
}
