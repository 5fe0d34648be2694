// What the examples of the page on the lab promise.
import assert from 'node:assert/strict';
import { SCRIPT } from '../docs-runners.js';
import { opened, visited } from '../docs-stage.js';

const POINTS = 'function points(rows) { return 5 * rows * (rows + 1); }';

async function writeCode({ app, page }, code) {
  await app.getByRole('textbox').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(code);
}

/** Clicks Run, and gives the result that the page hears. */
async function resultOfRun(player) {
  const { app } = player;
  await app.evaluate((lab) => {
    window.result = new Promise((resolve) =>
      lab.addEventListener('tetris-run', ({ detail }) => resolve(detail)),
    );
  });
  await player.button('Run').click();
  return app.evaluate(() => window.result);
}

export const PROMISES = {
  'teach/lab.md#a-function html': opened(async (player) => {
    assert.deepEqual((await resultOfRun(player)).examples, [false, false]);
    await writeCode(player, POINTS);
    assert.deepEqual((await resultOfRun(player)).examples, [true, true]);
  }),

  'teach/lab.md#a-bot html': opened(async (player) => {
    const { problem, round } = await resultOfRun(player);
    assert.equal(problem, null);
    assert.ok(round.pieces > 20 && round.pieces <= 120);
    assert.equal(round.replay.setup.goalLines, 40);
  }),

  'teach/lab.md#keeping-the-code js': async ({ code }, open) => {
    const html = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
      <script type="module" src="course.js"></script><tetris-lab starter="// Begin"></tetris-lab>${SCRIPT}`;
    const player = await visited(open, { html, script: code });
    const shownCode = () => player.app.getByRole('textbox').innerText();
    assert.equal(await shownCode(), '// Begin');
    await writeCode(player, POINTS);
    await player.page.reload();
    assert.equal(await shownCode(), POINTS);
    assert.deepEqual(player.complaints, []);
  },
};
