import '@tetris-elements/game';
import {
  all,
  click,
  control,
  mount,
  nameOf,
  rendered,
  shown,
  until,
} from '../../../../test/harness/index.js';
import { controlsIn } from '../../../../test/harness/layout.js';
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

/** Presses the tab of a group, which is given by its part name. */
export async function openSection(group, root) {
  shown(`[part~=${group}-tab]`, root).click();
  await rendered();
}

/** Goes through the sections until the control with this name shows, as a player would. */
export async function lookFor(name, root) {
  await rendered();
  const isThere = () => controlsIn(root).some((each) => each.role !== 'tab' && nameOf(each) === name);
  for (const tab of all('[role=tab]', root)) {
    if (isThere()) break;
    tab.click();
    await rendered();
    for (const details of all('details', root)) details.open = true;
  }
  return control(name, root);
}

export const clickIn = async (name, root) => click(await lookFor(name, root));

/** Picks an option by its text, or moves a slider to a number. A test cannot click in a native list. */
export async function choose(name, value, root) {
  const input = await lookFor(name, root);
  if (input.options) input.selectedIndex = optionsOf(input).indexOf(value);
  else input.value = value;
  for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
  await rendered();
}

export const chosenIn = async (name, root) => (await lookFor(name, root)).selectedOptions[0].text;

/** Shows each section in turn, with all that it has folded away, and yields its group's name. */
export async function* eachSection(root) {
  for (const tab of all('[role=tab]', root)) {
    tab.click();
    await rendered();
    for (const details of all('details', root)) details.open = true;
    yield tab.getAttribute('aria-controls').replace('-group', '');
  }
}
