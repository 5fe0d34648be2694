import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { eventually } from './eventually.js';
import { MODULE, useSite } from './site.js';

const APP = '<tetris-app rules="modern"></tetris-app>';
const EMMET = '<script type="module" src="emmet.js"></script><emmet-game></emmet-game>';
const TALL = { viewport: { width: 1280, height: 900 } };

const files = Object.fromEntries(
  [
    'reveal.js/dist/reveal.js',
    'reveal.js/dist/reveal.css',
    'bootstrap/dist/js/bootstrap.min.js',
    'bootstrap/dist/css/bootstrap.min.css',
  ].map((path) => [path.split('/').at(-1), readFileSync(`node_modules/${path}`)]),
);

describe('keys, as a guest', () => {
  const open = useSite(files);

  async function onSlide(markup) {
    const player = await open(
      `<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>${MODULE}
      <div class="reveal"><div class="slides"><section>${markup}</section><section>Two</section></div></div>
      <script>Reveal.initialize({ transition: 'none', height: 860, center: false })</script>`,
      TALL,
    );
    await player.wait(500);
    return Object.assign(player, { slide: () => player.page.evaluate('Reveal.getIndices().h') });
  }

  async function inModal(markup) {
    const player = await open(
      `<link rel="stylesheet" href="bootstrap.min.css"><script src="bootstrap.min.js"></script>${MODULE}
      <div class="modal" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content">${markup}</div></div></div>
      <script>new bootstrap.Modal('.modal').show()</script>`,
      TALL,
    );
    await player.wait(500);
    return Object.assign(player, { isOpen: () => player.page.locator('.modal').isVisible() });
  }

  for (const keyboard of ['focus', 'page']) {
    it(`reveal.js, keyboard="${keyboard}": our keys turn no slide, and every other key does`, async () => {
      const player = await onSlide(APP.replace('>', ` keyboard="${keyboard}">`));
      await player.button('Start').press('Space');
      if (keyboard === 'page') await player.page.evaluate(() => document.activeElement.blur());
      for (const key of ['ArrowRight', 'ArrowDown', 'Space']) await player.press(key);
      const { status, score } = await player.state();
      assert.deepEqual([status, score > 0, await player.slide()], ['playing', true, 0]);
      await player.press('n');
      assert.equal(await player.slide(), 1);
    });
  }

  it('reveal.js: a slider, the result and a name keep their keys', async () => {
    const player = await onSlide(APP);
    await player.button('Einstellungen').click();
    await player.app.getByRole('tab', { name: 'Ton' }).click();
    await player.app.getByRole('slider', { name: 'Musik' }).press('ArrowRight');
    await player.press('Escape');
    await player.start();
    await player.dropUntilOver();
    await player.wait(500);
    await player.press('Space');
    await player.app.getByRole('textbox').pressSequentially('Finn Olsen');
    assert.equal(await player.app.getByRole('textbox').inputValue(), 'Finn Olsen');
    assert.deepEqual(await player.page.evaluate('[Reveal.getIndices().h, Reveal.isOverview()]'), [0, false]);
  });

  it('reveal.js: Emmet keeps what is typed', async () => {
    const player = await onSlide(EMMET);
    await player.page.getByRole('button', { name: 'Start', exact: true }).press('Space');
    await player.page.keyboard.type('n l');
    assert.deepEqual([await player.page.getByRole('textbox').inputValue(), await player.slide()], ['n l', 0]);
  });

  it('Bootstrap: Escape pauses or closes a dialog of ours, and closes the modal only when we have no use for it', async () => {
    const player = await inModal(APP);
    await player.start();
    await player.press('Escape');
    assert.equal((await player.state()).status, 'paused');
    await player.button('Spielregeln').click();
    await player.press('Escape');
    await eventually(async () => assert.deepEqual(await player.app.getByRole('dialog').allInnerTexts(), []));
    assert.ok(await player.isOpen());
    await player.button('Zur Startseite').click();
    await player.button('Ja').click();
    await player.press('Escape');
    await player.wait(500);
    assert.ok(!(await player.isOpen()));
  });

  it('neither the repeats nor the release of our key reach the page', async () => {
    const player = await open(`${MODULE}${APP}<script>heard = [];
      for (const type of ['keydown', 'keyup']) document.addEventListener(type, (event) => heard.push(type + event.key))</script>`);
    await player.start();
    for (let count = 0; count < 3; count++) await player.page.keyboard.down('ArrowLeft');
    await player.page.keyboard.up('ArrowLeft');
    await player.press('k');
    assert.deepEqual(await player.page.evaluate('heard'), ['keydownk', 'keyupk']);
  });

  it('ignores a key that an input method has taken', async () => {
    const player = await open(MODULE + APP);
    await player.start();
    const { piece } = await player.state();
    const device = await player.page.context().newCDPSession(player.page);
    await device.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Process',
      code: 'KeyA',
      windowsVirtualKeyCode: 229,
    });
    await player.wait(600);
    assert.deepEqual((await player.state()).piece, piece);
  });
});
