import '@tetris-elements/game';
import { all, control, mount, rendered, shown, until } from '../../../test/harness/index.js';
import '../src/index.js';

/** A game with its settings beside it. */
export async function mountSettings(attributes = '') {
  const id = `game-${crypto.randomUUID()}`;
  const game = await mount(
    `<tetris-game id="${id}" ${attributes}></tetris-game><tetris-settings for="${id}"></tetris-settings>`,
  );
  const form = game.nextElementSibling;
  await until(() => shown('select', form));
  return { game, form };
}

export const optionsOf = (select) => [...select.options].map((option) => option.text);

/** Picks an option by its text, or moves a slider to a number. A test cannot click in a native list. */
export async function choose(name, value, root) {
  const input = await control(name, root);
  if (input.options) input.selectedIndex = optionsOf(input).indexOf(value);
  else input.value = value;
  for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
  await rendered();
}

export const chosenIn = async (name, root) => (await control(name, root)).selectedOptions[0].text;

export function unfold(form) {
  for (const details of all('details', form)) details.open = true;
}
