// What the README's examples promise.
import { shows } from '../docs-checks.js';
import { played } from '../docs-stage.js';

export const PROMISES = {
  'README.md#the-whole-game-in-one-tag html': played(),
  'README.md#or-from-five-small-ones-which-you-arrange html': played(({ page }) =>
    shows(page.locator('tetris-score'), /Score/),
  ),
};
