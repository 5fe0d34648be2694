import { say } from '../shared/language.js';
import { groupOf, labelOf } from './tokens.js';

/**
 * @param {string} tag
 * @param {object} [properties]
 */
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * Adds a colour well for a token, or a text box with room for what is wrong with it.
 *
 * @param {HTMLFormElement} form
 * @param {string} name
 * @returns {HTMLInputElement}
 */
export function addField(form, name) {
  const group = groupOf(name);
  const input = create('input', { name, type: group === 'shapes' ? 'text' : 'color', spellcheck: false });
  const label = create('label', { title: `--tetris-${name}` });
  label.append(labelOf(name), input);
  const field = create('div');
  field.append(label);
  if (group === 'shapes') {
    input.autocapitalize = 'off';
    input.setAttribute('aria-describedby', `fault-${name}`);
    field.append(create('p', { id: `fault-${name}`, className: 'fault', ariaLive: 'polite' }));
  }
  form.querySelector(`#${group}`).append(field);
  return input;
}

/**
 * @param {HTMLInputElement} input
 * @param {string} fault Empty if there is none.
 */
export function showFault(input, fault) {
  input.setCustomValidity(fault);
  const note = document.getElementById(`fault-${input.name}`);
  // Writing it anew would have it read aloud at every key.
  if (note && note.textContent !== fault) note.textContent = fault;
}

/**
 * Rounds down, so that a ratio which falls short never reads as enough.
 *
 * @param {number} ratio
 */
const written = (ratio) => `${(Math.floor(ratio * 10) / 10).toLocaleString(say('en', 'de'))}:1`;

/**
 * Lists the pairs below the wells of their group.
 *
 * @param {ReturnType<typeof import('./contrast.js').weakPairs>} pairs
 */
export function showWeakPairs(pairs) {
  for (const box of document.querySelectorAll('[data-contrast-of]')) {
    const items = pairs
      .filter(({ front }) => groupOf(front) === box.dataset.contrastOf)
      .map(({ front, back, ratio, least }) =>
        create('li', {
          textContent: say(
            `${labelOf(front)} on ${labelOf(back)}: ${written(ratio)}, needs ${written(least)}`,
            `${labelOf(front)} auf ${labelOf(back)}: ${written(ratio)}, nötig ${written(least)}`,
          ),
        }),
      );
    const list = create('ul');
    list.append(...items);
    const heading = create('strong', { textContent: say('Poor contrast', 'Zu wenig Kontrast') });
    box.replaceChildren(...(items.length ? [heading, list] : []));
  }
}
