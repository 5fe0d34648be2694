import axe from 'axe-core';
import { passTime, until } from './clock.js';
import { rendered } from './find.js';
import { variants } from './variants.js';

export const THEMES = ['bib', 'dark', 'contrast', 'retro'];

/** Each rule of axe that an element breaks, with the first place. The clock must be running. */
export async function axeFaults(element) {
  // Otherwise axe also describes every element that has passed.
  const { passes, violations } = await axe.run(element, { preload: false, resultTypes: ['violations'] });
  if (!passes.length) throw new Error('Axe has found nothing to check.');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The same, while the game goes through its themes. */
export async function axeFaultsInEveryTheme(game, element = game) {
  const faults = [];
  for (const theme of variants(THEMES)) {
    game.theme = theme;
    await rendered();
    for (const fault of await axeFaults(element)) faults.push(`${theme}, ${fault}`);
  }
  return faults;
}

/** For a test whose clock stands still: axe takes its steps on timers. */
export async function axeFaultsWhileStill(element) {
  let isDone = false;
  const faults = axeFaults(element).finally(() => (isDone = true));
  await until(() => {
    passTime(1);
    return isDone;
  }, 'axe');
  return faults;
}
