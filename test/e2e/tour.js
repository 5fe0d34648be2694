import { assertShown } from './shown.js';

/** Opens every screen and dialog of the app, and uses what is in them. */
export async function tour(player) {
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
  await assertShown(app.getByText(/^Importiert/));
  await app.locator('[part~=saved-round] [part~=load]').first().click();
  await player.start();
  await app.evaluate((element) => element.send({ type: 'abort' }));

  // Hard drops score under these rules, so the round enters the list.
  await app.getByText('Modern', { exact: true }).click();
  await player.start();
  await click('Pause');
  await player.press('p');
  await player.dropUntilOver();
  await assertShown(app.getByRole('dialog'));
  await player.wait(2000);
  await app.getByRole('textbox').fill('Jörg <b>');
  await click('Eintragen');
  await app
    .getByRole('button', { name: /ansehen|Wiederholung/i })
    .last()
    .click();
  await assertShown(app.getByRole('slider', { name: 'Position' }));
  await player.wait(500);
  await click('Schließen');

  await app.evaluate((element) => element.send({ type: 'abort' }));
  await assertShown(app.getByText('Jörg <b>'));
  await player.start();
  await click('Beenden');
  await click('Ja');
  await click('Tetris öffnen');
}
