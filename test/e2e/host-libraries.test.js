import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bundle } from '../../scripts/build/bundle.js';
import { eventually } from './eventually.js';
import { CLASSIC, MODULE, useSite } from './site.js';

describe('a host with libraries of its own', async () => {
  const open = useSite({ 'host.js': (await bundle(['test/e2e/host-page.js'], 'iife')).code });
  const loadHost = (page) => page.addScriptTag({ url: 'host.js' });

  for (const [what, script] of Object.entries({ module: MODULE, 'classic script': CLASSIC })) {
    for (const hostFirst of [true, false]) {
      it(`host libraries: Lit 2, @lit/localize and Dexie 3 ${hostFirst ? 'before' : 'after'} our ${what}`, async () => {
        const host = hostFirst ? '<script src="host.js"></script>' : '';
        const player = await open(`${host}${script}<host-notes></host-notes><tetris-app></tetris-app>`);
        await player.playAndSave();
        if (!hostFirst) await loadHost(player.page);

        const notes = player.page.locator('host-notes p');
        await player.page.getByRole('button', { name: 'Add a note' }).click();
        await eventually(async () => assert.equal(await notes.textContent(), 'Notes: 1'));
        await player.page.getByRole('button', { name: 'Nederlands' }).click();
        await player.page.getByRole('button', { name: 'Notitie toevoegen' }).click();
        await eventually(async () => assert.equal(await notes.textContent(), 'Notes: 2'));

        await player.playAndSave();
        assert.deepEqual(player.complaints, []);
      });
    }
  }
});
