import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertShown } from './shown.js';
import { MODULE, useSite } from './site.js';
import { tour } from './tour.js';

const APP = '<tetris-app></tetris-app>';
const EMMET = `<script type="module" src="emmet.js"></script><emmet-game tasks='["p"]'></emmet-game>`;
const DENIED = 'Der Browser erlaubt dieser Seite nicht, etwas zu speichern.';

const scriptsOf = ({ requests }) =>
  requests.filter((url) => url.endsWith('.js')).map((url) => url.split('/').at(-1));

describe('a page that goes offline right after loading', () => {
  const open = useSite();

  it('opens every screen of Tetris, plays, saves, loads and keeps a score', async () => {
    const player = await open(MODULE + APP);
    await player.page.context().setOffline(true);
    await tour(player);
    assert.deepEqual(scriptsOf(player), ['tetris.js']);
    assert.deepEqual(player.complaints, []);
  });

  it('plays Emmet and keeps a score', async () => {
    const visitor = await open(EMMET);
    await visitor.page.context().setOffline(true);
    const player = visitor.at(visitor.page.locator('emmet-game'));
    await player.start();
    await player.page.keyboard.type('p\n');
    await assertShown(player.app.getByText('Neuer Rekord!'));
    assert.deepEqual(scriptsOf(player), ['emmet.js']);
    assert.deepEqual(player.complaints, []);
  });
});

describe('a browser that denies storage', () => {
  const open = useSite({
    'frame.html': `<!doctype html><html lang="de"><script src="tetris.classic.js"></script>${APP}`,
  });

  async function playAndFailToSave(player) {
    await player.start();
    await player.button('Speichern').click();
    await assertShown(player.app.getByText(`Nicht gespeichert. ${DENIED}`));
    await player.dropUntilOver();
    await assertShown(player.button('Noch einmal'));
  }

  for (const script of [MODULE, '<script src="tetris.classic.js"></script>']) {
    it(`plays when BroadcastChannel throws, with ${/src="(.*?)"/.exec(script)[1]}`, async () => {
      const refuse = `BroadcastChannel = function () { throw new DOMException('Denied', 'SecurityError'); }`;
      const player = await open(`<script>${refuse}</script>${script}${APP}`);
      await playAndFailToSave(player);
      assert.deepEqual(player.complaints, []);
    });
  }

  it('plays in a sandboxed frame, with no uncaught error', async () => {
    const visitor = await open(
      '<iframe src="frame.html" sandbox="allow-scripts" width="700" height="700"></iframe>',
    );
    await playAndFailToSave(visitor.at(visitor.page.frameLocator('iframe').locator('tetris-app')));
    assert.deepEqual(visitor.complaints, []);
  });
});
