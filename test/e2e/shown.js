import assert from 'node:assert/strict';
import { errors } from 'playwright-core';

/**
 * Waits until the page shows something. If it never does, the failure has all that the page shows in its place.
 *
 * @param {import('playwright-core').Locator} locator
 */
export async function assertShown(locator) {
  try {
    await locator.waitFor();
  } catch (error) {
    if (!(error instanceof errors.TimeoutError)) throw error;
    const frames = locator.page().frames();
    const shown = await Promise.all(frames.map((frame) => frame.locator('body').ariaSnapshot()));
    assert.fail(`Expected ${locator}, but the page shows:\n${shown.join('\n')}`);
  }
}
