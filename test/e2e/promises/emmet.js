// What the examples on Emmet in a lesson promise.
import assert from 'node:assert/strict';
import { opened } from '../docs-stage.js';
import { assertShown } from '../shown.js';

/** Solves the first task, and gives how many tasks there are. */
async function solveFirst({ app, page }, abbreviation) {
  await app.locator('input[part=answer]').fill(abbreviation);
  await page.keyboard.press('Enter');
  await assertShown(app.locator('[part~=success]'));
  return app.evaluate(({ progress }) => progress.tasks.length);
}

export const PROMISES = {
  'teach/emmet.md#emmet-in-a-lesson html': opened(async (player) =>
    assert.equal(await solveFirst(player, 'ul>li+li+li'), 1),
  ),
  'teach/emmet.md#the-emmet-course html': opened(async (player) =>
    assert.equal(await solveFirst(player, 'p'), 45),
  ),
};
