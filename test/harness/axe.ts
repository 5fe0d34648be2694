import axe from 'axe-core';
import { rendered } from './find.js';

export const THEMES = ['bib', 'dark', 'contrast', 'retro'];

/** Each rule of axe that an element breaks, with the first place. The clock must be running. */
export async function axeFaults(element) {
  // Otherwise axe also describes every element that has passed.
  const { violations } = await axe.run(element, { resultTypes: ['violations'] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The same, while the game goes through its themes. */
export async function axeFaultsInEveryTheme(game, element = game) {
  const faults = [];
  for (const theme of THEMES) {
    game.theme = theme;
    await rendered();
    for (const fault of await axeFaults(element)) faults.push(`${theme}, ${fault}`);
  }
  return faults;
}
