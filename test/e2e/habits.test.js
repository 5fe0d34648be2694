import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually } from './eventually.js';
import { assertShown } from './shown.js';
import { fileUrl, MODULE, useSite } from './site.js';

const APP = '<tetris-app queue="TTTT"></tetris-app>';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const NO_LAYOUT = `<script>delete Navigator.prototype.keyboard</script>`;

const columnOf = async (player) => (await player.state()).piece.cells[0][0];

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

describe('real habits', () => {
  const open = useSite();

  it('a double click does what one click does, but the play buttons count every press', async () => {
    const player = await open(MODULE + APP);
    await player.button('Start').dblclick();
    const column = await columnOf(player);
    await player.button(/^Nach links/).dblclick();
    assert.equal(await columnOf(player), column - 2);
    await player.button('Pause').dblclick();
    assert.equal((await player.state()).status, 'paused');
    await player.button('Zur Startseite').dblclick();
    await player.page.evaluate(() =>
      addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1)),
    );
    await player.button('Ja').dblclick();
    assert.deepEqual([(await player.state()).status, await player.page.evaluate('clicks')], ['ready', 1]);
  });

  it('a double tap on Start does not turn the piece', async () => {
    const player = await open(`<meta name="viewport" content="width=device-width">${MODULE}${APP}`, PHONE);
    const [x, y] = await centreOf(player.button('Start'));
    const device = await player.page.context().newCDPSession(player.page);
    const start = Date.now() / 1000;
    for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      await device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: step % 2 ? [] : [{ x, y }],
        timestamp: start + step * 0.06,
      });
      if (step === 1) await assertShown(player.app.locator('.gestures'));
    }
    assert.equal(String((await player.state()).piece.cells), '4,0,3,1,4,1,5,1');
  });

  it('a double click on Emmet’s Check costs one try', async () => {
    const { page } = await open('<script type="module" src="emmet.js"></script><emmet-game></emmet-game>');
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    await page.keyboard.type('nav');
    await page.getByRole('button', { name: 'Prüfen' }).dblclick();
    assert.equal(await page.locator('emmet-game').evaluate((game) => game.state.misses), 1);
  });

  it('a player’s drop is ignored for a moment after a piece has locked by itself, and a script’s is not', async () => {
    const player = await open(
      `${MODULE}${APP}<script>locks = 0; addEventListener('tetris-lock', () => locks++)</script>`,
    );
    const locks = () => player.page.evaluate('locks');
    await player.start();
    await player.wait(18_500 + 30);
    await player.press('Space');
    assert.equal(await locks(), 1);
    await player.app.evaluate((app) =>
      ['press', 'release'].forEach((type) => app.send({ type, action: 'hard-drop' })),
    );
    await player.wait(200);
    await player.press('Space');
    assert.equal(await locks(), 3);
  });

  it('Enter starts tetris.html, and plays again', async () => {
    const player = await open('');
    await player.page.goto(fileUrl('tetris.html'));
    await player.press('Enter');
    await player.dropUntilOver();
    await player.wait(500);
    await player.press('Enter');
    assert.equal((await player.state()).status, 'playing');
  });

  it('the result does not wait again after its replay', async () => {
    const player = await open(MODULE + APP);
    await player.start();
    await player.dropUntilOver();
    await player.wait(500);
    await player.button('Ansehen').click();
    await player.press('Escape');
    await player.button('Noch einmal').click();
    assert.equal((await player.state()).status, 'playing');
  });

  it('shows why a file is no replay, also in a low window', async () => {
    const player = await open(MODULE + APP, { viewport: { width: 844, height: 390 } });
    await player.start();
    await player.dropUntilOver();
    await player.wait(500);
    await player.button('Ansehen').click();
    const file = { name: 'empty.json', mimeType: 'application/json', buffer: Buffer.from('{}') };
    await player.app.locator('tetris-replay input[type=file]').setInputFiles(file);
    const [message, dialog] = [
      player.app.locator('tetris-replay .message').getByText(/\S/),
      player.app.locator('dialog:modal'),
    ];
    const [{ y, height }, frame] = [await message.boundingBox(), await dialog.boundingBox()];
    assert.ok(
      y >= frame.y && y + height <= frame.y + frame.height,
      `The message spans ${y} to ${y + height}`,
    );
  });

  it('keeps Emmet’s two numbers apart after a syntax error', async () => {
    const { page } = await open(
      '<script type="module" src="emmet.js"></script><emmet-game lang="en"></emmet-game>',
    );
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    await page.keyboard.type(')\n');
    assert.match(await page.locator('.outcome').innerText(), /character 1\. You have 3 tries left/);
  });

  it('names keys by the language until presses tell better, and Escape cancels the key prompt', async () => {
    const player = await open(NO_LAYOUT + MODULE + APP);
    const key = (name) =>
      player.app.getByRole('button', { name: new RegExp(`^Links drehen.* ${name}( ändern)?$`) });
    await player.button('Einstellungen').click();
    await player.app.getByRole('tab', { name: 'Tasten' }).click();
    await key('Y').click();
    await player.press('Escape');
    await key('Q').click();
    await player.press('ShiftLeft');
    // This keyboard is American.
    await key('Umschalt links').click();
    await player.press('KeyY');
    await assertShown(key('Z'));
    assert.deepEqual((await player.state()).settings.keys['rotate-left'], ['KeyY', 'KeyZ']);
  });

  it('tells a newcomer the gestures and the fine points of the rules, and shows Load on a phone', async () => {
    const player = await open(
      `<meta name="viewport" content="width=device-width">${MODULE}<tetris-app mode="relaxed"></tetris-app>`,
      PHONE,
    );
    await player.button('Spielregeln').click();
    for (const text of [/nach unten wischen/, /nicht mehr drehen/, /Figur abzulegen/])
      await assertShown(player.app.getByText(text));
    await player.app.evaluate((app) => (app.rules = 'modern'));
    await assertShown(player.app.getByText(/legt die Figur beiseite/));
    await player.press('Escape');
    await player.playAndSave();
    await player.button('Spiel laden').click();
    assert.equal(
      await player.app.locator('.load-label').evaluate((verb) => getComputedStyle(verb).clipPath),
      'none',
    );
  });

  it('a swipe beside the field does not scroll Pause away', async () => {
    const player = await open(
      `<meta name="viewport" content="width=device-width">${MODULE}${APP}<div style="height: 3000px"></div>`,
      PHONE,
    );
    await player.start();
    const [x, y] = await centreOf(player.app.locator('tetris-score'));
    const device = await player.page.context().newCDPSession(player.page);
    async function scrollBySwipe() {
      const before = await player.page.evaluate('scrollY');
      const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', { x, y });
      for (let up = 30; up <= 120; up += 30) await touch('touchMove', { x, y: y - up });
      await touch('touchEnd');
      return (await player.page.evaluate('scrollY')) - before;
    }
    assert.ok((await scrollBySwipe()) < 20);
    await player.press('p');
    assert.ok((await scrollBySwipe()) > 30);
  });

  describe('sound', () => {
    const SPY = `<script>states = []; AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
        states.push(this.state);
        this.addEventListener('statechange', () => states.push(this.state));
      }
    }</script>`;
    /** The last states of the audio, oldest first. A short one would slip between two looks at the present state. */
    const assertLastStates = ({ page }, ...wanted) =>
      eventually(async () => assert.deepEqual((await page.evaluate('states')).slice(-wanted.length), wanted));

    it('comes back with the next gesture after the browser has suspended it', async () => {
      const player = await open(SPY + MODULE + APP);
      await player.start();
      await assertLastStates(player, 'running');
      await player.press('ArrowLeft');
      await player.page.evaluate(() => window.audio.suspend());
      await assertLastStates(player, 'running', 'suspended');
      await player.press('ArrowLeft');
      await assertLastStates(player, 'suspended', 'running');
    });

    it('plays for a moment while the music slider is moved', async () => {
      const player = await open(SPY + MODULE + APP);
      await player.button('Einstellungen').click();
      await player.app.getByRole('tab', { name: 'Ton' }).click();
      await player.app.getByRole('slider', { name: 'Musik' }).press('ArrowRight');
      await assertLastStates(player, 'running', 'suspended');
    });
  });
});
