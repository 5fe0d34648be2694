import { all, closestAround, isShown, nameOf } from './find.js';
import { textOf } from './text.js';

export const boxOf = (element) => element.getBoundingClientRect();

export const labelOf = (element) =>
  `<${element.localName}> ${(nameOf(element) || textOf(element)).slice(0, 30)}`;

export const controlsIn = (root) => all('button, input, select, summary', root).filter(isShown);

export const intersect = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

export const overlap = (one, other) => intersect(boxOf(one), boxOf(other));

export const SMALL_WINDOWS = [
  [280, 560],
  [320, 568],
  [360, 560],
  [360, 640],
  [844, 390],
  [1366, 768],
];
export const LANGUAGES = ['de', 'en', 'fr'];

/** Boxes whose content is wider than they are, or that stick out of the window. */
export const clipped = (front) =>
  all('dialog, .card, .panel, .overlay, button, select, label, h2, p, dd', front)
    .filter((element) => isShown(element) && element.clientWidth > 1)
    .filter((element) => {
      const { left, right } = boxOf(element);
      return element.scrollWidth > element.clientWidth + 1 || left < -1 || right > innerWidth + 1;
    })
    .map((element) => `${labelOf(element)} is cut off`);

/** A label's word that had to be broken across lines. */
export const brokenWords = (front) =>
  all('button, h2, .options label, dt, [part=empty]', front)
    .flatMap((button) => [...button.childNodes].filter((node) => node instanceof Text))
    .flatMap((node) =>
      [...node.data.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? `${word} is broken` : [];
      }),
    );

/** Buttons and fields that the window or a scrolling box hides. The rows of a list or a form may scroll. */
export function outOfView(front) {
  const rows = all('.ranking, .words, .form, ul', front).flatMap((list) => controlsIn(list));
  const scroller = closestAround(front, '.result-layer') ?? front.shadowRoot?.querySelector('dialog:modal');
  const frames = [{ top: 0, bottom: innerHeight }, ...(scroller ? [boxOf(scroller)] : [])];
  const isWithin = (box, { top, bottom }) => box.top >= top - 1 && box.bottom <= bottom + 1;
  return controlsIn(front)
    .filter((control) => !rows.includes(control))
    .filter((control) => !frames.every((frame) => isWithin(boxOf(control), frame)))
    .map((control) => `${labelOf(control)} is out of view`);
}
