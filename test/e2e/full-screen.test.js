import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually } from './eventually.js';
import { assertShown } from './shown.js';
import { MODULE, useSite } from './site.js';

const APP = '<tetris-app standalone rules="modern"></tetris-app>';

const enlargedTag = ({ page }) => page.evaluate(() => document.fullscreenElement?.localName);

describe('the full screen', () => {
  const open = useSite({ 'frame.html': `<!doctype html><html lang="de">${MODULE}${APP}` });

  async function enlarged() {
    const player = await open(MODULE + APP);
    await player.button('Vollbild').click();
    await assertShown(player.button('Vollbild beenden'));
    return player;
  }

  it('is given to the app, whose dialogs and keys work there', async () => {
    const player = await enlarged();
    assert.equal(await enlargedTag(player), 'tetris-app');
    await player.button('Spielregeln').click();
    await player.button('Schließen').click();
    await player.start();
    await player.press('Space');
    assert.equal((await player.state()).pieces, 1);
    assert.deepEqual(player.complaints, []);
  });

  it('pauses the round as it ends', async () => {
    const player = await enlarged();
    await player.start();
    await player.page.evaluate(() => document.exitFullscreen());
    await assertShown(player.button('Vollbild'));
    assert.equal((await player.state()).status, 'paused');
  });

  it('ends when the player quits', async () => {
    const player = await enlarged();
    await player.button('Beenden').click();
    await eventually(async () => assert.equal(await enlargedTag(player), undefined));
  });

  it('has no button in an embedded app, nor where the browser forbids it', async () => {
    const visitor = await open(
      `${MODULE}<tetris-app></tetris-app><iframe src="frame.html" allow="fullscreen 'none'" width="800" height="600"></iframe>`,
    );
    for (const player of [visitor, visitor.at(visitor.page.frameLocator('iframe').locator('tetris-app'))]) {
      await assertShown(player.button('Beenden'));
      assert.equal(await player.button('Vollbild').count(), 0);
    }
  });
});
