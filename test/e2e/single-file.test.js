import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { fileUrl } from './site.js';

const url = fileUrl('tetris.html');
const shifted = (cells, right, down) => cells.map(([x, y]) => [x + right, y + down]);

describe('tetris.html, opened as a file', () => {
  const visit = useBrowser();

  it('LF100: opens in German on an empty field, ready to play', async () => {
    const player = await visit(url);
    const { status, board } = await player.state();
    assert.equal(status, 'ready');
    assert.deepEqual(board, Array(20).fill('..........'));
    await assertShown(player.page.getByRole('button', { name: 'Spielregeln' }));
  });

  it('LF100: plays by keyboard from Start to game over, and asks for no other file', async () => {
    const player = await visit(url);
    await player.start();
    const { cells } = (await player.state()).piece;

    await player.press('ArrowLeft');
    await player.wait(1000);
    assert.deepEqual((await player.state()).piece.cells, shifted(cells, -1, 1));

    await player.dropUntilOver();
    await player.wait(2000);
    await assertShown(player.page.getByRole('dialog'));
    assert.deepEqual(player.requests, [url]);
    assert.deepEqual(player.complaints, []);
  });

  it('takes attributes and the language from its address, but no URL and nothing foreign', async () => {
    const ours = 'mode=dig&lang=en&challenge=KW+3&theme=boost';
    const others = 'translations=x.xlf&sounds={"lock":"x.wav"}&onclick=x&style=x&id=7&hidden&forcedownload=1';
    const player = await visit(`${url}?${ours}&${others}`);
    await assertShown(player.button('Rules'));
    const { mode, challenge } = await player.state();
    assert.deepEqual({ mode, challenge }, { mode: 'dig', challenge: 'KW 3' });
    assert.deepEqual(await player.app.evaluate((app) => app.getAttributeNames().sort()), [
      'challenge',
      'keyboard',
      'lang',
      'mode',
      'standalone',
      'theme',
    ]);
    assert.equal(player.requests.length, 1);

    const language = () => player.page.locator('html').getAttribute('lang');
    assert.equal(await language(), 'en');
    await player.app.evaluate((app) => app.send({ type: 'configure', settings: { lang: 'de' } }));
    assert.equal(await language(), 'de');
  });

  it('names the ways that work on an iPad, where it is shown without scripts', async () => {
    const { page } = await visit(url, { javaScriptEnabled: false });
    assert.match(await page.locator('noscript p').first().innerText(), /iPad.*Webadresse.*Lernplattform/s);
  });

  it('fills a large window, and offers the full screen', async () => {
    const player = await visit(url, { viewport: { width: 1920, height: 1080 } });
    await assertShown(player.button('Vollbild'));
    const { width, height } = await player.app.locator('[part=card]').boundingBox();
    assert.ok(width > 1200 && height > 950, `the card is ${width} × ${height}`);
  });

  for (const [width, height] of [
    [360, 640],
    [768, 1024],
    [1366, 650],
    [1920, 1080],
  ]) {
    it(`sits centred in a window of ${width} × ${height}, without scrollbars`, async () => {
      const player = await visit(url, { viewport: { width, height } });
      await player.start();
      const extent = await player.page
        .locator('html')
        .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
      assert.deepEqual(extent, [width, height]);
      const app = await player.page.locator('tetris-app').boundingBox();
      assert.ok(Math.abs(app.x + app.width / 2 - width / 2) <= 1, `the app spans ${JSON.stringify(app)}`);
    });
  }
});

describe('the other pages for a double click', () => {
  const visit = useBrowser();

  it('emmet.html plays in German, with tasks from its address', async () => {
    const address = `${fileUrl('emmet.html')}?tasks=${encodeURIComponent('["ul>li", "p"]')}`;
    const player = await visit(address, { offline: true });
    const game = player.at(player.page.locator('emmet-game'));
    await game.start();
    await game.app.getByRole('textbox', { name: 'Deine Abkürzung' }).fill('ul>li');
    await game.press('Enter');
    const { solved, total } = await game.state();
    assert.deepEqual([solved, total], [1, 2]);
    assert.deepEqual([player.requests, player.complaints], [[address], []]);
  });

  it('programming.html runs a pupil’s code in German, and asks for no other file', async () => {
    const { page, requests, complaints } = await visit(fileUrl('programming.html'), { offline: true });
    await page.clock.resume();
    await page.getByRole('button', { name: 'Ausführen' }).click();
    await assertShown(page.getByText('Erwartet').first());
    assert.deepEqual(
      requests.filter((url) => !/^(blob|data):/.test(url)),
      [fileUrl('programming.html')],
    );
    assert.deepEqual(complaints, []);
  });

  it('programming.html takes another course and language from its address', async () => {
    const { page } = await visit(`${fileUrl('programming.html')}?course=emmet&lang=en`);
    await assertShown(page.getByText('Task 1 of 45').first());
    assert.match(await page.title(), /Emmet/);
    assert.equal(await page.locator('html').getAttribute('lang'), 'en');
  });
});
