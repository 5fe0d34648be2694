import { expect } from 'chai';

export const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

/** The text that an element shows, through shadow roots and slots. */
export function textOf(node) {
  const raw = (current) => {
    if (current.nodeType === Node.TEXT_NODE) return current.data;
    if (!(current instanceof Element) || getComputedStyle(current).display === 'none') return '';
    const slotted = current.assignedNodes?.() ?? [];
    const children = slotted.length ? slotted : [...(current.shadowRoot ?? current).childNodes];
    return ` ${children.map(raw).join('')} `;
  };
  return squeezed(raw(node));
}

/** Ends a wait that was in vain, with all that the page shows in place of what it waited for. */
export const failToFind = (what) =>
  expect.fail(`Expected ${what}, but the page shows: "${textOf(document.body)}"`);
