// What the examples of docs/page/app.md promise.
import assert from 'node:assert/strict';
import { opened, played } from '../docs-stage.js';

export const PROMISES = {
  'page/app.md#the-launcher html': opened(async (player) => {
    const icon = player.button('Play Tetris');
    const { width, height } = await icon.boundingBox();
    assert.deepEqual([width, height], [13 * 16, 10 * 16]);
    await icon.click();
    await player.app.getByRole('dialog', { name: 'Tetris' }).waitFor();
    await player.button('Start').click();
    assert.equal((await player.state()).status, 'playing');
  }),

  'page/app.md#only-some-modes html': opened(async (player) => {
    assert.equal(await player.app.locator('[name=mode]').count(), 2);
    assert.equal((await player.state()).mode, 'dig');
    await player.app.getByRole('radio', { name: 'Sprint' }).click();
    assert.equal((await player.state()).mode, 'sprint');
  }),

  'page/app.md#leaving-things-out html': played(async (player) => {
    const counts = ['Pause', 'Save', 'Quit'].map((name) => player.button(name).count());
    assert.deepEqual(await Promise.all(counts), [1, 0, 0]);
  }),
};
