// Hides and scrolls for real. The browser's own observer does the looking; only the moment of its report is the monkey's.
import { below, pick } from './chance.js';
import { nextPicture, rendered, settle } from './world.js';

const observers = new Set();

/** A report comes with the next picture, whenever that is, so it is held back until the monkey looks. */
window.IntersectionObserver = class extends IntersectionObserver {
  held = new Map();
  told = new Map();

  constructor(callback, options) {
    super((entries) => this.hold(entries), options);
    this.callback = callback;
    observers.add(this);
  }

  hold(entries) {
    for (const entry of entries) this.held.set(entry.target, entry);
  }

  /** What has come and gone between two looks depends on when the pictures were made, and is left out. */
  report() {
    this.hold(this.takeRecords());
    const isInView = (entry) => entry.isIntersecting && entry.intersectionRatio >= this.thresholds[0];
    const news = [...this.held.values()].filter((entry) => this.told.get(entry.target) !== isInView(entry));
    for (const entry of news) this.told.set(entry.target, isInView(entry));
    if (news.length) this.callback(news, this);
  }

  disconnect() {
    super.disconnect();
    observers.delete(this);
  }
};

const HIDINGS = [
  'display: none',
  'visibility: hidden',
  'content-visibility: hidden',
  'height: 0; overflow: hidden',
];

/** Each hidden element, and the style that it had. */
const hidden = new Map();
let hasMoved = false;

export function hide(element, style = pick(HIDINGS)) {
  if (!hidden.has(element)) hidden.set(element, element.style.cssText);
  element.style.cssText += `;${style}`;
  hasMoved = true;
  return style;
}

export function resize(element, width) {
  reveal();
  Object.assign(element.style, { width: `${width}px`, minWidth: 0 });
  hasMoved = true;
}

export function reveal() {
  for (const [element, style] of hidden) element.style.cssText = style;
  hasMoved ||= hidden.size > 0;
  hidden.clear();
}

export function scroll(top = pick([0, below(900), below(document.body.scrollHeight)])) {
  scrollTo({ top, behavior: 'instant' });
  hasMoved = true;
  return top;
}

/** Waiting for a picture after every step would make a run several times as long. */
export async function lookIfMoved() {
  if (!hasMoved) return;
  hasMoved = false;
  await nextPicture();
  for (const observer of [...observers]) {
    if (observers.has(observer)) observer.report();
    // As in the browser, what one report has changed renders before the next.
    await rendered();
  }
  await settle();
}
