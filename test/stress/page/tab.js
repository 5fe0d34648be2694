// What a player does in one of two tabs. It uses only what the release and this build both have.
import { placeWell, tap } from './greedy.js';
import { all, click } from './screen.js';
import { clock, settle } from './world.js';

export { storedRecords } from './stored.js';

const game = document.querySelector('tetris-game');
const within = (tag, selector) => [...document.querySelector(tag).shadowRoot.querySelectorAll(selector)];
const next = (type) =>
  new Promise((resolve) =>
    game.addEventListener(type, ({ detail }) => resolve(detail), { once: true, capture: true }),
  );
const isPlaying = () => game.state.status === 'playing';

function play(pieces) {
  for (let placed = 0; placed < pieces && isPlaying(); placed++) {
    placeWell(game);
    clock.tick(100);
  }
}

/** Null leaves the choice to the settings. */
export function choose({ rules = null, mode = null } = {}) {
  game.send({ type: 'abort' });
  Object.assign(game, { rules, mode });
}

/** Plays on from a saved `round`, or from the start. Gives the round that the game has confirmed as saved. */
export async function save({ choice, round, pieces }) {
  choose(choice);
  if (round) game.send({ type: 'load', round });
  game.send({ type: 'start' });
  if (!isPlaying()) throw new Error(`It does not play: ${JSON.stringify(round ?? choice)}`);
  play(pieces);
  if (!isPlaying()) return null;
  const answers = Promise.all([next('tetris-save'), next('tetris-saved')]);
  game.send({ type: 'save' });
  const [offer, outcome] = await answers;
  if (!outcome.ok) throw new Error(`The save has failed: ${outcome.reason}`);
  return offer.round;
}

/** Plays well for some pieces, and then ends the round. Gives its result. */
export async function finish({ choice, pieces }) {
  choose(choice);
  const result = next('tetris-over');
  game.send({ type: 'start' });
  play(pieces);
  // The rows that the opponent has been sent need time to rise.
  for (let seconds = 0; seconds < 20 && game.state.opponent && isPlaying(); seconds++) clock.tick(1000);
  while (isPlaying()) tap(game, 'hard-drop');
  return result;
}

/** Names the result that has just entered a list. It throws while there is no field for that. */
export async function enterName(name) {
  const [field] = within('tetris-highscores', '[part=name-field]');
  field.value = name;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  click(within('tetris-highscores', '[part~=confirm]')[0]);
  await settle();
}

export const configure = (settings) => game.send({ type: 'configure', settings });

export const settings = () => game.state.settings;

export const listedNames = () =>
  within('tetris-highscores', '[part=score] [part=name]').map((cell) => cell.textContent);

/** For each save on the list's first page, whether it can be loaded; and the last figure of the pager. */
export function listedSaves() {
  const loadable = within('tetris-saves', '[part=saved-round]').map(
    (row) => !!row.querySelector('[part~=load]'),
  );
  const total = within('tetris-saves', '.pager [role=status]')[0]?.textContent.match(/\d+$/)[0];
  return { loadable, total: Number(total ?? loadable.length) };
}

export const failuresShown = () =>
  all('.failure, [part~=retry]').map(({ textContent }) => textContent.trim());

export async function deleteNewestSave() {
  click(within('tetris-saves', '[part~=delete]')[0]);
  await settle();
  click(all('[part~=yes]')[0]);
  await settle();
}
