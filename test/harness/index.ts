import sinon from 'sinon';
import { restoreClock } from './clock.js';
import { rendered } from './find.js';
import { letGoOfEverything } from './input.js';

export { expect } from 'chai';
export { needs } from './capabilities.js';
export { eventually, passTime, stopClock, until } from './clock.js';
export * from './find.js';
export { FONT_WIDTHS, useFont } from './fonts.js';
export * from './input.js';
export { failToFind, textOf } from './text.js';
export { itInFullRun, layoutVariants, variants } from './variants.js';

const containers = [];

/** Puts markup on the page for this test, and returns its first element. */
export async function mount(markup) {
  const container = document.createElement('div');
  containers.push(container);
  container.innerHTML = markup;
  document.body.append(container);
  await rendered();
  return container.firstElementChild;
}

/** A storage name that no other test has used. */
export const freshStorage = () => `test-${crypto.randomUUID()}`;

/** Presses and releases actions, one after the other. */
export function tap(game, ...actions) {
  for (const action of actions) {
    game.send({ type: 'press', action });
    game.send({ type: 'release', action });
  }
}

/** Drops pieces in the middle until the round is over. */
export function topOut(game) {
  while (game.state.status === 'playing') tap(game, 'hard-drop');
}

export const columnOf = (game) => Math.min(...game.state.piece.cells.map(([x]) => x));
export const rowOf = (game) => Math.min(...game.state.piece.cells.map(([, y]) => y));

/** The `detail` of every such event from now on. */
export function record(target, type) {
  const details = [];
  target.addEventListener(type, (event) => details.push(event.detail));
  return details;
}

/** Catches what would be warned on the console, for this test. */
export const catchWarnings = () => sinon.stub(console, 'warn');

// The runner clones a failure's values. For an element that throws, and it would then wait for the report for ever.
afterEach(function () {
  const error = this.currentTest?.err;
  try {
    structuredClone([error?.actual, error?.expected]);
  } catch {
    error.actual = error.expected = undefined;
  }
});

afterEach(async () => {
  for (const container of containers.splice(0)) container.remove();
  restoreClock();
  sinon.restore();
  localStorage.clear();
  await letGoOfEverything();
});
