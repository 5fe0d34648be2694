import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertShown } from './shown.js';
import { MODULE, useSite } from './site.js';

describe('two games on one page', () => {
  const open = useSite();

  async function twoPlayers() {
    const player = await open(`${MODULE}<div style="display: grid; grid-template-columns: 1fr 1fr">
      <tetris-app id="one" lang="de" theme="retro" storage="one"></tetris-app>
      <tetris-app id="two" lang="en" theme="dark" storage="two"></tetris-app></div>`);
    return ['#one', '#two'].map((id) => player.at(player.page.locator(id)));
  }

  it('have their own languages and themes, also in what loads later', async () => {
    const [one, two] = await twoPlayers();
    const surfaceOf = ({ app }) =>
      app.locator('[part~=card]').evaluate((card) => getComputedStyle(card).backgroundColor);
    assert.notEqual(await surfaceOf(one), await surfaceOf(two));
    await one.button('Spielregeln').click();
    await one.button('Schließen').click();
    await two.button('Rules').click();
    await two.button('Close').click();
    assert.deepEqual(one.complaints, []);
  });

  it('give the keys to the one with the focus, while the other pauses', async () => {
    const [one, two] = await twoPlayers();
    await one.start();
    await two.start();
    await two.press('Space');
    const blocksOf = async (player) => (await player.state()).board.join('').replaceAll('.', '').length;
    assert.deepEqual([(await one.state()).status, await blocksOf(two)], ['paused', 4]);
    await one.app.evaluate((app) => app.send({ type: 'resume' }));
    assert.equal(await blocksOf(one), 0);
  });

  it('keep their saves and settings apart, also after a reload', async () => {
    const [one, two] = await twoPlayers();
    await one.playAndSave();
    await one.app.evaluate((app) => app.send({ type: 'configure', settings: { startLevel: 7 } }));
    await one.page.reload();
    assert.deepEqual([(await one.state()).level, (await two.state()).level], [7, 1]);
    await one.button('Spiel laden').click();
    await assertShown(one.app.getByRole('button', { name: /Laden.*2026|2026.*Laden/ }));
    await one.press('Escape');
    await two.button('Load game').click();
    await assertShown(two.app.getByText('No saved games yet'));
  });
});
