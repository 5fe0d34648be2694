// Checks that the promises of several pages share.
import assert from 'node:assert/strict';
import { eventually } from './eventually.js';

/** The text of an element, with that of its shadow root. */
export const shows = (locator, text) =>
  eventually(async () => assert.match(await locator.evaluate(visibleText), text));

function visibleText(element) {
  const textOf = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data
      : [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].map(textOf).join(' ');
  return textOf(element).replace(/\s+/g, ' ');
}

export const hasSettings = (wanted) => async (player) => {
  const { settings } = await player.state();
  for (const [name, value] of Object.entries(wanted)) {
    assert.deepEqual(
      settings[name],
      typeof value === 'object' ? { ...settings[name], ...value } : value,
      name,
    );
  }
};
