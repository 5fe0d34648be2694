// Each instrument gives the value of its wave at a time after the note's start. Times are in seconds.

/** @typedef {(hertz: number, time: number) => number} Instrument */

/**
 * An instrument that is struck or plucked.
 *
 * @param {[ratio: number, level: number, decay: number][]} partials
 * @returns {Instrument}
 */
const struck = (partials) => (hertz, time) =>
  partials.reduce(
    (sum, [ratio, level, decay]) =>
      sum + level * Math.exp(-time / decay) * Math.sin(2 * Math.PI * hertz * ratio * time),
    0,
  );

// prettier-ignore
const bar = struck([[1, 1, 1.1], [4, 0.22, 0.2], [10, 0.04, 0.03]]);

/** @type {Instrument} */
export const vibraphone = (hertz, time) =>
  bar(hertz, time) * (0.85 + 0.15 * Math.cos(2 * Math.PI * 5 * time));
// prettier-ignore
export const bass = struck([[1, 1, 0.5], [2, 0.55, 0.25], [3, 0.25, 0.14], [4, 0.1, 0.07]]);
// prettier-ignore
export const guitar = struck([[1, 1, 0.3], [2, 0.45, 0.18], [3, 0.2, 0.1], [5, 0.06, 0.05]]);
// prettier-ignore
export const deskBell = struck([[1, 1, 0.4], [1.004, 0.5, 0.4], [2.76, 0.3, 0.15], [5.4, 0.08, 0.05]]);
// prettier-ignore
export const woodblock = struck([[1, 1, 0.022], [2.6, 0.35, 0.009]]);

let seed = 1;

/**
 * Noise that is the same in every run. It has no pitch.
 *
 * @type {Instrument}
 */
export function brush(_, time) {
  seed = (seed * 48271) % 0x7fffffff;
  return (seed / 0x40000000 - 1) * Math.exp(-time / 0.045);
}
