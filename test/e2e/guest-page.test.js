import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertShown } from './shown.js';
import { MODULE, useSite } from './site.js';

const APP = '<tetris-app rules="modern"></tetris-app>';
const TEXT = '<div id="text" style="height: 3000px"></div>';

/** The browser looks at what is in view once a frame, in real time. */
const frames = (player) =>
  player.page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) {
      await new Promise((resolve) => new IntersectionObserver(resolve).observe(document.body));
    }
  });

async function statusAfter(player, script) {
  await player.page.evaluate(script);
  await frames(player);
  return (await player.state()).status;
}

describe('the page around a game', () => {
  const open = useSite();

  it('out of sight: the round pauses, and takes no key until it is seen again', async () => {
    const player = await open(MODULE + APP + TEXT);
    await player.start();
    await frames(player);
    assert.equal(await statusAfter(player, 'scrollTo(0, 1500)'), 'paused');
    await player.press('p');
    assert.equal(await statusAfter(player, 'scrollTo(0, 0)'), 'paused');
    await player.press('p');
    assert.equal((await player.state()).status, 'playing');
  });

  for (const style of ['display: none', 'visibility: hidden']) {
    it(`out of sight: a round with keyboard="page" pauses under ${style}`, async () => {
      const player = await open(`${MODULE}<div><tetris-app keyboard="page"></tetris-app></div>`);
      await player.start();
      await frames(player);
      await statusAfter(player, `document.querySelector('div').style = '${style}'`);
      await player.wait(1000);
      assert.equal((await player.state()).status, 'paused');
    });
  }

  it('out of sight: a round that only a script drives goes on, and scrolls nothing', async () => {
    const player = await open(MODULE + TEXT + '<tetris-app keyboard="off"></tetris-app>');
    const script = `document.querySelector('tetris-app').send({ type: 'start' }); scrollTo(0, 0)`;
    assert.equal(await statusAfter(player, script), 'playing');
    await player.wait(2000);
    assert.equal((await player.state()).status, 'playing');
  });

  it('starting brings the whole game into view', async () => {
    const player = await open(
      `${MODULE}<style>html { scroll-behavior: smooth }</style><div style="height: 380px"></div>${APP}${TEXT}`,
    );
    await player.start();
    await frames(player);
    const { y, height } = await player.app.locator('[part=card]').boundingBox();
    assert.ok(y >= -1 && y + height <= 721, `The card spans ${y} to ${y + height}`);
    assert.equal((await player.state()).status, 'playing');
  });

  it('the result stays in the game’s box, and closing it scrolls nothing', async () => {
    const player = await open(`${MODULE}<div style="width: 360px">${APP}</div>${TEXT}`);
    await player.start();
    await player.dropUntilOver();
    await player.wait(500);
    const [card, result] = await Promise.all(
      [player.app.locator('[part=card]'), player.app.getByRole('dialog')].map((each) => each.boundingBox()),
    );
    assert.ok(result.x >= card.x && result.x + result.width <= card.x + card.width && result.y >= card.y);
    await player.page.evaluate('scrollTo(0, 900)');
    const text = await player.page.locator('#text').boundingBox();
    await player.press('Escape');
    assert.equal((await player.state()).status, 'ready');
    assert.ok(Math.abs((await player.page.locator('#text').boundingBox()).y - text.y) < 2);
  });

  it('a game that is hidden swallows no click, with its result or with a dialog', async () => {
    const player =
      await open(`${MODULE}<button onclick="const app = document.querySelector('tetris-app'); app.hidden = !app.hidden">Toggle</button>
      ${APP}<script>addEventListener('tetris-over', ({ target }) => (target.hidden = true))</script>`);
    const toggle = player.page.getByRole('button', { name: 'Toggle' });
    await player.start();
    await player.dropUntilOver();
    await toggle.click();
    await player.wait(500);
    await player.button('Ansehen').click();
    await player.app.evaluate((app) => (app.hidden = true));
    await toggle.click();
    assert.equal(await player.app.locator('tetris-dialog').count(), 0);
  });

  it('a script’s start takes the focus from no running game and no text field', async () => {
    const visitor = await open(`${MODULE}<input><div style="display: flex">${APP}${APP}</div>`);
    const [first, second] = [0, 1].map((index) => visitor.at(visitor.app.nth(index)));
    const restartSecond = () =>
      second.app.evaluate((app) => ['abort', 'start'].forEach((type) => app.send({ type })));
    await first.start();
    await restartSecond();
    assert.equal((await first.state()).status, 'playing');
    await visitor.page.getByRole('textbox').click();
    await restartSecond();
    assert.equal(await visitor.page.evaluate('document.activeElement.localName'), 'input');
  });

  it('moved into another document, it keeps its look, pauses, and takes that window’s keys', async () => {
    const visitor = await open(
      `${MODULE}<iframe srcdoc="<html lang=de>" style="position: fixed; inset: 0 0 0 auto; width: 400px; height: 700px"></iframe>${APP}`,
    );
    const colourOf = (player) =>
      player.app
        .locator('tetris-controls button')
        .first()
        .evaluate((button) => getComputedStyle(button).color);
    await visitor.start();
    const colour = await colourOf(visitor);
    await visitor.app.evaluate((app) => document.querySelector('iframe').contentDocument.body.append(app));
    const player = visitor.at(visitor.page.frameLocator('iframe').locator('tetris-app'));
    assert.deepEqual([(await player.state()).status, await colourOf(player)], ['paused', colour]);
    await player.button('Einstellungen').click();
    assert.equal(
      await player.app.locator('[part=form]').evaluate((form) => getComputedStyle(form).display),
      'grid',
    );
    await player.press('Escape');
    await player.button('Weiter').last().click();
    await player.press('Space');
    await player.press('ArrowLeft');
    const { piece, score } = await player.state();
    await player.wait(400);
    assert.deepEqual([score > 0, (await player.state()).piece], [true, piece]);
    assert.deepEqual(visitor.complaints, []);
  });

  it('prints a puzzle’s blocks with default settings', async () => {
    const { page } = await open(
      `${MODULE}<tetris-game start-board="XXXX..XXXX"><tetris-board></tetris-board></tetris-game>`,
    );
    await assertShown(page.locator('[part~=block]').first());
    const [usual, withBackgrounds] = [await page.pdf(), await page.pdf({ printBackground: true })];
    assert.ok(
      usual.length > 0.95 * withBackgrounds.length,
      `${usual.length} of ${withBackgrounds.length} bytes`,
    );
  });

  it('shows the score and the time after a page translator has replaced the text nodes', async () => {
    const player = await open(MODULE + APP);
    await player.start();
    await player.app.locator('tetris-score').evaluate(({ shadowRoot }) => {
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    });
    await player.press('Space');
    await player.wait(2000);
    const values = await player.app.locator('tetris-score [part=value]').allInnerTexts();
    assert.deepEqual([values[0], values.at(-1)], [String((await player.state()).score), '0:02']);
  });

  it('listens to no other tab while it is in the back/forward cache, and catches up afterwards', async () => {
    const player =
      await open(`<script>channels = new Set(); BroadcastChannel = class extends BroadcastChannel {
      constructor(name) { super(name); channels.add(this) } close() { super.close(); channels.delete(this) } }</script>${MODULE}${APP}`);
    await assertShown(player.app.locator('[part=empty]'));
    const openAfter = (type) =>
      player.page.evaluate(
        `dispatchEvent(new PageTransitionEvent('${type}', { persisted: true })), channels.size`,
      );
    // The list, the chart and the modes' bests listen.
    assert.deepEqual([await openAfter('pagehide'), await openAfter('pageshow')], [0, 3]);
  });

  it('takes properties of any type that were set before the tag was defined', async () => {
    const player = await open(`<tetris-app mode="relaxed" theme="dark"></tetris-app>
      <script>Object.assign(document.querySelector('tetris-app'), { startBoard: ['XXX....XXX'], translations: [], queue: ['I'] })</script>${MODULE}`);
    await player.start();
    const { board, piece } = await player.state();
    assert.deepEqual([board.at(-1), piece.type, player.complaints], ['XXX....XXX', 'I', []]);
  });
});
