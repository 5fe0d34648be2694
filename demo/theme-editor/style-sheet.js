import { say } from '../shared/language.js';

/**
 * Sets every property, changed or not: one that was left out would come from whichever theme is in force, and might
 * not go with the others.
 *
 * @param {import('./tokens.js').Look} look
 * @returns {string}
 */
export function styleSheetFor(look) {
  const names = Object.keys(look);
  return [
    ':root {',
    ...names.map((name) => `  --tetris-${name}: ${look[name]};`),
    '}',
    '',
    say('/* A player who chooses High contrast gets it. */', '/* Wer hohen Kontrast wählt, bekommt ihn. */'),
    '::part(high-contrast) {',
    ...names.map((name) => `  --tetris-${name}: initial;`),
    '}',
  ].join('\n');
}
