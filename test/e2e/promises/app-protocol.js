// What the examples of docs/app/protocol.md promise.
import assert from 'node:assert/strict';
import { hasSettings, shows } from '../docs-checks.js';
import { opened, played } from '../docs-stage.js';
import { eventually } from '../eventually.js';

export const PROMISES = {
  'app/protocol.md#commands-and-events html': opened(async (player) => {
    // The second click takes the focus from the game, which pauses it.
    for (const pieces of [1, 2]) {
      await player.page.getByRole('button', { name: 'Drop a piece' }).click();
      assert.equal((await player.state()).pieces, pieces);
    }
    await shows(player.page.locator('#news'), /^[IOTL] has landed\.$/);
  }),

  'app/protocol.md#settings js': opened(
    hasSettings({ theme: 'dark', keys: { hold: ['ShiftLeft'] }, buttons: { 'hard-drop': [0] } }),
  ),

  'app/protocol.md#your-own-save-server html': played(async (player) => {
    const { page } = player;
    let stored;
    let status = 200;
    await page.route('**/api/round', (route) => {
      stored = route.request().postData() ?? stored;
      return route.fulfill({ status, contentType: 'application/json', body: stored });
    });
    const save = () =>
      player.app.evaluate((app) => {
        const saved = new Promise((resolve) => app.addEventListener('tetris-saved', resolve));
        app.send({ type: 'save' });
        return saved.then((event) => event.detail);
      });

    const { board, piece } = await player.state();
    assert.deepEqual(await save(), { ok: true });
    await page.reload();
    await page.getByRole('button', { name: 'Continue my round' }).click();
    await eventually(async () => assert.equal((await player.state()).loaded, true));
    await player.start();
    const loaded = await player.state();
    assert.deepEqual([loaded.board, loaded.piece], [board, piece]);
    assert.deepEqual(player.complaints, []);

    status = 503;
    assert.deepEqual(await save(), { ok: false, reason: 'The server answered 503.' });
    player.complaints.length = 0;
  }),
};
