import { groupOf, TOKEN_NAMES } from './tokens.js';

/** @type {[fronts: string[], backs: string[], least: number][]} What the built-in themes promise. */
const DEMANDS = [
  [['text', 'muted', 'highlight', 'danger'], ['surface', 'panel'], 4.5],
  [['on-accent'], ['accent'], 4.5],
  [['on-button'], ['button'], 4.5],
  [['on-field'], ['field', 'grid'], 4.5],
  [['focus'], ['surface', 'panel', 'field', 'grid'], 3],
  [TOKEN_NAMES.filter((name) => groupOf(name) === 'pieces'), ['field', 'grid'], 3],
];

/**
 * Relative luminance, as WCAG defines it.
 *
 * @param {string} colour As `#rrggbb`.
 */
function luminance(colour) {
  const [red, green, blue] = colour
    .match(/\w\w/g)
    .map((byte) => parseInt(byte, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * @param {string} one
 * @param {string} other
 * @returns {number} From 1 for the same colour to 21 for black on white.
 */
function contrast(one, other) {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/**
 * @param {import('./tokens.js').Look} look
 * @returns {{front: string, back: string, ratio: number, least: number}[]} Each pair that is hard to tell apart.
 */
export function weakPairs(look) {
  return DEMANDS.flatMap(([fronts, backs, least]) =>
    fronts.flatMap((front) =>
      backs.map((back) => ({ front, back, ratio: contrast(look[front], look[back]), least })),
    ),
  ).filter(({ ratio, least }) => ratio < least);
}
