// Measures every word that a player can see, whatever element it is in.
import { all, ancestorsOf } from './find.js';
import { boxOf, intersect } from './layout.js';

const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);

/** Whether a player sees where the element ends, or it hides what goes beyond. */
function isFrame(element) {
  const { display, backgroundColor, overflowX } = getComputedStyle(element);
  return display !== 'contents' && (backgroundColor !== 'rgba(0, 0, 0, 0)' || overflowX !== 'visible');
}

/** A line's box is taller than its letters, so only the middle counts. */
const inkOf = ({ left, right, top, bottom, height }) => ({
  left,
  right,
  top: top + height / 4,
  bottom: bottom - height / 4,
});

/** Text for screen readers is in a box of one pixel. */
function hides(element) {
  const { opacity, width } = getComputedStyle(element);
  return opacity === '0' || width === '1px';
}

function wordsOf(node) {
  const ancestors = ancestorsOf(node);
  if (ancestors.some(hides) || getComputedStyle(ancestors[0]).visibility !== 'visible') return [];
  return [...node.data.matchAll(/[\p{L}\d]+/gu)].flatMap(({ 0: text, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + text.length);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0).map(inkOf);
    return lines.length ? { text, node, ancestors, lines, box: lines[0] } : [];
  });
}

function sticksOut({ box, ancestors }) {
  const frame = ancestors.find(isFrame);
  const { left, right, top, bottom } = frame ? boxOf(frame) : box;
  const isBeyondSides = box.left < Math.max(0, left) - 1 || box.right > Math.min(innerWidth, right) + 1;
  return isBeyondSides || (frame && !scrolls(frame) && (box.top < top - 1 || box.bottom > bottom + 1));
}

/** The words that break across lines, that stick out of their button or panel, or that lie on another word. */
export function unfitWords(front) {
  const words = all('*', front)
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
    .flatMap(wordsOf);
  // A message floats over the title by design, and what scrolls may pass under a dialog's heading.
  const layerOf = ({ ancestors }) => ancestors.find((each) => each.matches('.floating') || scrolls(each));
  const faults = words.flatMap((word, index) => [
    ...(word.lines.some(({ top }) => top >= word.box.bottom) ? [`${word.text} is broken`] : []),
    ...(sticksOut(word) ? [`${word.text} sticks out`] : []),
    ...words
      .slice(index + 1)
      .filter((other) => other.node !== word.node && intersect(word.box, other.box))
      .filter((other) => layerOf(other) === layerOf(word))
      .map((other) => `${word.text} lies on ${other.text}`),
  ]);
  return [...new Set(faults)];
}
