// What the example of docs/app/kinds.md promises.
import assert from 'node:assert/strict';
import { RUNNERS } from '../docs-runners.js';

export const PROMISES = {
  // The attribute of a page's own kind is not among those that `opened` knows.
  'app/kinds.md#an-example html': async ({ code }, open) => {
    const { page, complaints } = await open(RUNNERS.html(code));
    const lesson = page.locator('tetris-lesson');
    async function answer(text) {
      await lesson.getByLabel('Answer', { exact: true }).fill(text);
      await page.keyboard.press('Enter');
    }

    await answer('11');
    await lesson.getByText('That is 3.').waitFor();
    await answer('101');
    await lesson.locator('[part~=next]', { hasText: 'Next task' }).click();
    await answer('1100');
    await lesson.getByText('Lesson complete!').waitFor();
    assert.deepEqual(
      await lesson.evaluate(({ progress }) => progress.tasks.map(({ attempts }) => attempts)),
      [2, 1],
    );
    assert.deepEqual(complaints, []);
  },
};
