import { expect } from 'chai';
import { eventually, until } from './clock.js';
import { squeezed, textOf } from './text.js';

/** Every match under `root`, through shadow roots. */
export function all(selector, root = document) {
  const inside = [...(root.shadowRoot?.children ?? []), ...root.children];
  return inside.flatMap((child) => [...(child.matches(selector) ? [child] : []), ...all(selector, child)]);
}

/** The elements around a node, through slots and shadow roots. The nearest is first. */
export function ancestorsOf(node) {
  const parent = node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Like `closest`, but through slots and shadow roots. */
export const closestAround = (element, selector) =>
  element && [element, ...ancestorsOf(element)].find((each) => each.matches(selector));

export const isShown = (element) => element.getClientRects().length > 0;

/** The first visible match, or undefined. */
export const shown = (selector, root) => all(selector, root).find(isShown);

export const nameOf = (element) =>
  squeezed(element.getAttribute('aria-label') ?? element.labels?.[0]?.textContent ?? element.textContent);

/** The buttons that a player can see, by name. */
export const buttonNames = (root) => all('button', root).filter(isShown).map(nameOf);

/** Waits for a visible button or form control with this name, given as text or a pattern. One in a dialog comes first. */
export function control(name, root = document) {
  const matches = (element) =>
    isShown(element) &&
    !closestAround(element, '[inert]') &&
    (name.test ? name.test(nameOf(element)) : nameOf(element) === name);
  const find = (within) => all('button, input, select', within).find(matches);
  return until(() => {
    const dialog = all('tetris-dialog', root).findLast((candidate) => shown('dialog[open]', candidate));
    return find(dialog ?? root);
  }, `a control named ${name}`);
}

/** Waits until an element shows a text. If it never does, the failure has all that it shows instead. */
export function expectText(element, text) {
  return eventually(() => {
    const actual = textOf(element);
    expect(actual, `"${text}" in "${actual}"`).to.include(text);
  });
}

export function focused() {
  let element = document.activeElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Waits until every element on the page has rendered. */
export async function rendered() {
  let pending;
  while ((pending = all('*').filter((element) => element.isUpdatePending && element.isConnected)).length) {
    await Promise.all(pending.map((element) => element.updateComplete));
  }
}
