import { say } from '../shared/language.js';

/**
 * A custom property takes anything, so each value is tried where the game will use it.
 *
 * @type {Record<string, {fits: (value: string) => boolean, takes: string}>}
 */
const KINDS = {
  edge: {
    fits: (value) => CSS.supports('color', value),
    takes: say('a colour, such as #3b3222 or transparent', 'eine Farbe, etwa #3b3222 oder transparent'),
  },
  radius: {
    // The game multiplies it, which even a bare 0 doesn't survive.
    fits: (value) =>
      CSS.supports('border-radius', value) && CSS.supports('outline-offset', `calc(${value} * 2)`),
    takes: say('a length with a unit, such as 8px', 'eine Länge mit Einheit, etwa 8px'),
  },
  shadow: {
    fits: (value) => CSS.supports('box-shadow', value),
    takes: say('a shadow, such as 0 4px 8px gray, or none', 'einen Schatten, etwa 0 4px 8px gray, oder none'),
  },
  font: {
    fits: (value) => CSS.supports('font-family', value),
    takes: say('font families, such as Georgia, serif', 'Schriftarten, etwa Georgia, serif'),
  },
  'block-radius': {
    fits: (value) => CSS.supports('border-radius', value),
    takes: say('a length with a unit, such as 4px or 20%', 'eine Länge mit Einheit, etwa 4px oder 20%'),
  },
  'block-shine': {
    fits: (value) => CSS.supports('background', `${value}, red`),
    takes: say('gradients or none', 'Farbverläufe oder none'),
  },
};

/** These mean something else, or nothing, on the page where they are pasted. */
const DEPENDS_ON_PAGE = /^(inherit|initial|unset|revert(-layer)?)$|\b(var|attr|env)\(/i;

/**
 * `CSS.supports` closes an open quote, bracket or comment by itself. In a sheet it swallows what follows.
 *
 * @param {string} value
 */
function staysInItsDeclaration(value) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`a { --value: ${value}; --next: 1 }`);
  return sheet.cssRules[0]?.style.length === 2 && !value.includes('</');
}

/**
 * @param {string} name A token.
 * @param {string} value
 * @returns {string} Why the token cannot take the value, or nothing.
 */
export function faultIn(name, value) {
  if (!Object.hasOwn(KINDS, name)) return '';
  if (DEPENDS_ON_PAGE.test(value)) {
    return say(
      'Not used: this depends on your page. Write the value itself.',
      'Nicht übernommen: Das hängt von deiner Seite ab. Schreib den Wert selbst.',
    );
  }
  const { fits, takes } = KINDS[name];
  if (fits(value) && staysInItsDeclaration(value)) return '';
  return say(`Not used: it takes ${takes}.`, `Nicht übernommen: Das Feld braucht ${takes}.`);
}
