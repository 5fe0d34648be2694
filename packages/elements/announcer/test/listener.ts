import { all, until } from '../../../../test/harness/index.js';
import { SPEECH_DELAY } from '../src/speech-controller.js';

/** Stands in for a screen reader: it hears each change of a live region's text, and nothing else. */
export function listenTo(root, clock) {
  const heard = [];
  for (const region of all('[aria-live]', root)) {
    let before = region.textContent;
    new MutationObserver(() => {
      const text = region.textContent;
      if (text && text !== before) heard.push(text.trim());
      before = text;
    }).observe(region, { childList: true, characterData: true, subtree: true });
  }
  /** Rests a moment, and returns what was said since the last call. */
  const hear = async () => {
    await clock.tickAsync(SPEECH_DELAY);
    return heard.splice(0).join(' ');
  };
  return { hear, hearFirst: () => until(hear, 'the first sentence') };
}

/** What the words mean to a player, as pictures. */
export const PICTURES = {
  'I lying': '####',
  'I standing': '#/#/#/#',
  'O square': '##/##',
  'T pointing up': '.#./###',
  'T pointing right': '#./##/#.',
  'T pointing down': '###/.#.',
  'T pointing left': '.#/##/.#',
  'S lying, right side higher': '.##/##.',
  'S standing, left side higher': '#./##/.#',
  'Z lying, left side higher': '##./.##',
  'Z standing, right side higher': '.#/##/#.',
  'J lying, hook top left': '#../###',
  'J standing, hook top right': '##/#./#.',
  'J lying, hook bottom right': '###/..#',
  'J standing, hook bottom left': '.#/.#/##',
  'L lying, hook top right': '..#/###',
  'L standing, hook bottom right': '#./#./##',
  'L lying, hook bottom left': '###/#..',
  'L standing, hook top left': '##/.#/.#',
};

export const shapeIn = (text) => Object.keys(PICTURES).find((words) => text.includes(`${words}.`));

export const numberIn = (text, pattern) => Number(pattern.exec(text)?.[1]);

/** A shape's blocks as `[right, up]` from its bottom left corner. */
export function blocksOf(shape) {
  const rows = PICTURES[shape].split('/').reverse();
  return rows.flatMap((row, up) => [...row].flatMap((mark, right) => (mark === '#' ? [[right, up]] : [])));
}
