import axe from 'axe-core';
import { passTime, until } from './clock.js';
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

/** For a test whose clock stands still: axe takes its steps on timers. */
export async function axeFaultsWhileStill(element) {
  let result;
  void axe.run(element, { preload: false, resultTypes: ['violations'] }).then((found) => (result = found));
  await until(() => {
    passTime(1);
    return result;
  }, 'axe');
  if (!result.passes.length) throw new Error('Axe has found nothing to check.');
  return result.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
