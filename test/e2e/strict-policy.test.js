import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { CLASSIC, dist, MODULE, useSite } from './site.js';

const POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

/** Opens every screen and dialog of the app, and uses what is in them. */
async function tour(player) {
  const { app, page } = player;
  const click = (name) => player.button(name).last().click();

  await click('Spielregeln');
  await click('Schließen');
  await click('Einstellungen');
  await app.getByRole('slider').first().press('ArrowLeft');
  await click('Schließen');
  await player.playAndSave();

  await click('Spiel laden');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.getByRole('button', { name: /Exportieren/ }).click(),
  ]);
  await app.locator('tetris-saves input[type=file]').setInputFiles(await download.path());
  await app.getByText(/^Importiert/).waitFor();
  await click('Schließen');

  // Hard drops score under these rules, so the round enters the list.
  await app.getByText('Modern', { exact: true }).click();
  await player.start();
  await click('Pause');
  await player.press('p');
  await player.dropUntilOver();
  await app.getByRole('dialog').waitFor();
  await player.wait(2000);
  await app.getByRole('textbox').fill('Jörg <b>');
  await click('Eintragen');
  await app
    .getByRole('button', { name: /ansehen|Wiederholung/i })
    .last()
    .click();
  await app.getByRole('slider', { name: 'Position' }).waitFor();
  await player.wait(500);
  await click('Schließen');

  await app.evaluate((element) => element.send({ type: 'abort' }));
  await app.getByText('Jörg <b>').waitFor();
  await player.start();
  await click('Beenden');
  await click('Ja');
  await click('Tetris öffnen');
}

describe(`under ${POLICY}`, () => {
  const open = useSite(
    { 'fr.xlf': readFileSync('xliff/fr.xlf') },
    { headers: { 'content-security-policy': POLICY } },
  );

  // Chromium reports each violation on the console, where the player notes it.
  it('a style attribute and innerHTML are refused, so the policy is in force', async () => {
    const { page, complaints } = await open('<p style="color: red">');
    await assert.rejects(
      page.evaluate(() => (document.body.innerHTML = '<p>')),
      /TrustedHTML/,
    );
    assert.match(complaints.join(), /Content Security Policy/);
  });

  for (const [what, script] of Object.entries({ 'tetris.js': MODULE, 'tetris.classic.js': CLASSIC })) {
    it(`${what} shows every screen and dialog, and loads a language, without a violation`, async () => {
      const player = await open(`${script}<tetris-app translations="fr.xlf"></tetris-app>`);
      await tour(player);
      await player.app.evaluate((app) => (app.lang = 'fr'));
      await player.app.getByRole('button', { name: /^Règles/ }).waitFor();
      await player.page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
      if (script === MODULE) {
        const chunks = readdirSync(dist).filter((name) => /^tetris-.*\.js$/.test(name));
        await player.page.evaluate(
          (names) => Promise.all(names.map((name) => import(`./${name}`))).then(() => {}),
          chunks,
        );
      }
      assert.deepEqual(player.complaints, []);
    });
  }
});
