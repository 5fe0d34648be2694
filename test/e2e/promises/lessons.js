// What the examples of the pages on kinds of task promise.
import assert from 'node:assert/strict';
import { RUNNERS } from '../docs-runners.js';
import { opened } from '../docs-stage.js';

const BOT = `import { heights, holes, roughness } from 'tetris-elements/bots';
const cost = ({ board }) => 8 * holes(board) + roughness(board) + Math.max(...heights(board));
export default ({ placements }) => placements.sort((a, b) => cost(a) - cost(b))[0];`;

async function write({ app, page }, text, key) {
  await app.locator('[part~=answer]').getByRole('textbox').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(text);
  await page.keyboard.press(key);
}

const goOn = ({ app }) => app.locator('[part~=next]', { hasText: 'Next task' }).click();

export const PROMISES = {
  'teach/lessons.md#kinds-of-task html': opened(async (player) => {
    const { app } = player;
    await player.button('Start').click();
    await player.press('Space');
    await player.wait(1000);
    await goOn(player);
    await write(player, 'ul>li+li+li', 'Enter');
    await goOn(player);
    await write(player, 'function points(rows) { return 5 * rows * (rows + 1); }', 'Control+Enter');
    await goOn(player);
    await write(player, BOT, 'Control+Enter');
    await app.getByText('Lesson complete!').waitFor();
    assert.equal(await app.evaluate(({ progress }) => progress.solved), 4);
  }),

  // The attribute of a page's own kind is not among those that `opened` knows.
  'app/kinds.md#an-example html': async ({ code }, open) => {
    const visitor = await open(RUNNERS.html(code));
    const player = visitor.at(visitor.page.locator('tetris-lesson'));
    const { app } = player;
    await write(player, '11', 'Enter');
    await app.getByText('That is 3.').waitFor();
    await write(player, '101', 'Enter');
    await goOn(player);
    await write(player, '1100', 'Enter');
    await app.getByText('Lesson complete!').waitFor();
    assert.deepEqual(
      await app.evaluate(({ progress }) => progress.tasks.map(({ attempts }) => attempts)),
      [2, 1],
    );
    assert.deepEqual(player.complaints, []);
  },
};
