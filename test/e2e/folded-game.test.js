import { describe, it } from 'node:test';
import assert from 'node:assert/strict';
import { eventually } from './eventually.js';
import { MODULE, useSite } from './site.js';

describe('a game in a <details> that the page closes', () => {
  const open = useSite();

  it('closes its dialog, which would block the page unseen', async () => {
    const player = await open(
      `<details open><summary>Spiel</summary><tetris-app></tetris-app></details>${MODULE}`,
    );
    const dialogs = player.app.locator('dialog:modal');
    await player.button('Einstellungen').click();
    await eventually(async () => assert.equal(await dialogs.count(), 1));
    await player.page
      .locator('details')
      .first()
      .evaluate((details) => (details.open = false));
    await eventually(async () => assert.equal(await dialogs.count(), 0));
  });
});
