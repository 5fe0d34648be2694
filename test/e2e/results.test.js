import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { eventually } from './eventually.js';
import { assertShown } from './shown.js';
import { MODULE, useSite } from './site.js';

const APP = '<tetris-app rules="modern"></tetris-app>';
const fixture = (name) => readFileSync(`packages/core/formats/test/${name}.json`);

async function importFile(player, name, buffer) {
  await player.app
    .locator('tetris-saves input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer });
}

describe('never a wrong or lost result', () => {
  const open = useSite();

  for (const [what, script] of Object.entries({
    'navigates on tetris-over': `addEventListener('tetris-over', () => location.reload(), true)`,
    'replaces the game on its last state': `addEventListener('tetris-state', ({ target, detail }) => detail.outcome && target.replaceWith(target.cloneNode()), true)`,
    'goes before the database has answered': `addEventListener('tetris-lock', () => (indexedDB.open = () => ({})));
      addEventListener('tetris-over', () => location.reload())`,
  })) {
    it(`keeps the score, once, when the page ${what}`, async () => {
      const player = await open(`<script>${script}</script>${MODULE}${APP}`);
      await player.start();
      await player.app.evaluate((app) => {
        while (app.state.status === 'playing')
          for (const type of ['press', 'release']) app.send({ type, action: 'hard-drop' });
      });
      const rows = player.app.locator('[part=score] [part=place]');
      await assertShown(rows);
      await player.page.reload();
      await eventually(async () => assert.equal(await rows.count(), 1));
    });
  }

  it('lists and imports only the saves of the page’s task, and tells when a loaded round is another', async () => {
    const player =
      await open(`${MODULE}<tetris-app queue="I" start-board="XXX....XXX" goal-lines="1"></tetris-app>
      <script>ends = []; addEventListener('tetris-over', ({ detail }) => ends.push(detail.matchesPage));
      addEventListener('tetris-save', ({ detail }) => (easy = detail.round), true)</script>`);
    await player.playAndSave();
    await player.button('Spiel laden').click();
    await assertShown(player.app.locator('[part=saved-round]'));
    await player.app.evaluate((app) => (app.goalLines = 4));
    await assertShown(player.app.getByText('Hier stehen nur Spielstände zur Aufgabe dieser Seite.'));
    await assertShown(player.app.locator('.none'));
    await importFile(player, 'easy.json', Buffer.from(await player.page.evaluate('JSON.stringify(easy)')));
    await assertShown(player.app.getByText(/gehört zu einer anderen Aufgabe/));
    await player.press('Escape');

    await player.app.evaluate((app) => app.send({ type: 'load', round: window.easy }));
    await player.start();
    await player.press('ArrowRight');
    await player.press('Space');
    await player.wait(500);
    await player.press('Enter');
    await player.dropUntilOver();
    assert.deepEqual(await player.page.evaluate('ends'), [false, true]);
  });

  it('promises a seeded round no place in the list', async () => {
    const { app } = await open(`${MODULE}<tetris-app seed="7b"></tetris-app>`);
    await assertShown(app.getByRole('button', { name: 'Start', exact: true }));
    assert.equal(await app.getByText('Bestenliste').count(), 0);
  });

  it('shows a loaded round’s record in the list of its own rules, until the player chooses anew', async () => {
    const player = await open(`${MODULE}<tetris-app></tetris-app>`);
    const round = JSON.parse(fixture('round-v1'));
    await player.app.evaluate((app, saved) => app.send({ type: 'load', round: saved }), {
      ...round,
      setup: { ...round.setup, ranked: true },
    });
    await player.start();
    await player.dropUntilOver();
    await assertShown(player.app.getByText('Neuer Rekord!'));
    await player.wait(500);
    await player.button('Zur Startseite').click();
    await assertShown(player.app.locator('[part=score][aria-current=true]'));
    assert.equal(await player.app.locator('[part=list-name]').innerText(), 'Modern · Marathon');
    await player.app.getByRole('radio', { name: 'Ultra' }).click();
    assert.equal(await player.app.locator('[part=list-name]').innerText(), 'b.i.b. · Ultra');
  });

  it('keeps the date of an imported save, from the file or else from its name, and points a replay on', async () => {
    const player = await open(MODULE + APP);
    await player.button('Spiel laden').click();
    await importFile(player, 'tetris-2025-03-14-09-26-53 (1).json', fixture('round-v1'));
    const dated = player.app.getByText('14.03.2025, 09:26:53');
    await eventually(async () => assert.equal(await dated.count(), 1));
    const [download] = await Promise.all([
      player.page.waitForEvent('download'),
      player.button('Exportieren').click(),
    ]);
    await importFile(player, 'renamed.json', readFileSync(await download.path()));
    await eventually(async () => assert.equal(await dated.count(), 2));
    await importFile(player, 'replay.json', fixture('replay-v1'));
    await assertShown(player.app.getByText(/Öffne sie mit „Aufzeichnung aus einer Datei ansehen“/));
  });
});
