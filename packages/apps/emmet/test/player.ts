import {
  all,
  click,
  freshStorage,
  mount,
  pressKeys,
  rendered,
  shown,
  textOf,
  typeText,
  until,
} from '../../../../test/harness/index.js';
import '../src/index.js';

export const part = (name) => shown(`[part~=${name}]`);
export const dialog = () =>
  until(() => all('.result-layer, tetris-dialog').findLast((each) => shown('dialog[open]', each)));

/** The code in a part, without the white space. */
export const codeIn = (name) =>
  shown('code', part(name))
    .textContent.replace(/(?<=>)\s+|\s+(?=<)/g, '')
    .trim();
export const outcome = () => textOf(shown('.outcome'));

export async function emmet(tasks = null, attributes = '') {
  const game = await mount(`<emmet-game ${attributes} storage="${freshStorage()}"></emmet-game>`);
  game.tasks = tasks;
  return game;
}

export async function started(tasks, attributes) {
  const game = await emmet(tasks, attributes);
  await click('Start');
  return game;
}

/** Types each answer on the hardware keyboard and presses Enter. */
export async function answer(...texts) {
  for (const text of texts) {
    await typeText(text);
    await pressKeys('Enter');
  }
}

export const TASK = '#shop>(h2.new{Toy $}+img[alt="A toy"])*2';

export async function submit(game, ...answers) {
  for (const answer of answers) game.submit(answer);
  await rendered();
}
