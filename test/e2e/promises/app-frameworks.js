// What the examples of docs/app/frameworks.md promise.
import assert from 'node:assert/strict';
import { shows } from '../docs-checks.js';
import { played } from '../docs-stage.js';

async function showsTheResult(player) {
  assert.equal((await player.state()).goalLines, 5);
  await player.dropUntilOver();
  await shows(player.page.locator('main'), new RegExp(`Your result: +${(await player.state()).score}`));
}

export const PROMISES = {
  'app/frameworks.md#react jsx': played(showsTheResult),
  'app/frameworks.md#vue vue': played(showsTheResult),
  'app/frameworks.md#svelte svelte': played(showsTheResult),
};
