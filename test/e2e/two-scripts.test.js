import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertShown } from './shown.js';
import { MODULE, useSite } from './site.js';

// The first script defines the tags that both games use, so the Emmet game runs with elements of another copy of the code.
describe('the Emmet game on a page that has loaded tetris.js first', () => {
  const open = useSite();

  async function afterWin() {
    const visitor = await open(`${MODULE}<script type="module" src="emmet.js"></script>
      <emmet-game tasks='["p"]'></emmet-game>`);
    const player = visitor.at(visitor.page.locator('emmet-game'));
    await player.start();
    await player.page.keyboard.type('p\n');
    await assertShown(player.app.getByLabel('Dein Name'));
    await player.wait(500);
    return player;
  }

  it('lets the player name the score afterwards, in the list', async () => {
    const player = await afterWin();
    await player.press('Escape');
    await player.button('Namen eintragen').click();
    await player.page.keyboard.type('Zoe\n');
    await assertShown(player.app.getByRole('listitem').getByText('Zoe'));
    assert.deepEqual(player.complaints, []);
  });

  it('keeps the release of the Enter that plays again from the page', async () => {
    const player = await afterWin();
    await player.page.evaluate(() => addEventListener('keyup', ({ key }) => console.warn(key)));
    await player.press('Enter');
    assert.deepEqual([(await player.state()).status, player.complaints], ['playing', []]);
  });
});
