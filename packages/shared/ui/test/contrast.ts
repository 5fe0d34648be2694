import { THEME_NAMES } from '../src/page/index.js';

/** A token's value in a theme. */
export const valueIn = (tokens, theme, name) => tokens[name][THEME_NAMES.indexOf(theme)] || tokens[name][0];

/** Relative luminance, as WCAG defines it. A canvas reads any way of writing a colour. */
function luminance(colour) {
  if (!CSS.supports('color', colour)) throw new Error(`${colour} is no colour.`);
  const context = document.createElement('canvas').getContext('2d');
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** From 1 for the same colour to 21 for black on white. */
export function contrast(one, other) {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** Each pair of a foreground and a background token that falls short of a ratio, in words. */
export function weakPairs(tokens, theme, foregrounds, backgrounds, least) {
  return foregrounds.flatMap((front) =>
    backgrounds.flatMap((back) => {
      const ratio = contrast(valueIn(tokens, theme, front), valueIn(tokens, theme, back));
      return ratio >= least ? [] : `${front} on ${back}: ${ratio.toFixed(2)}`;
    }),
  );
}
