import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, codeOf, leaveAndComeBack, PHONE, useDemo } from './demo-site.js';

describe('the puzzle editor', () => {
  const { open, paste } = useDemo();
  const cell = (page, row, column) => button(page, `Row ${row}, column ${column}`);
  const drawn = async (player) => (await player.state()).board.filter((row) => row.includes('X'));

  async function openEmpty(options) {
    const player = await open('puzzles.html', options);
    await button(player.page, 'Clear the board').click();
    return player;
  }

  async function middleOf(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** As fast as a mouse can be: it reports no place between the two ends. */
  async function drag(page, row, from, to) {
    const [start, end] = [await middleOf(cell(page, row, from)), await middleOf(cell(page, row, to))];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y);
    await page.mouse.up();
  }

  it('begins with a puzzle that can be won', async () => {
    const player = await open('puzzles.html');
    await button(player.page, 'Try it').click();
    for (const key of ['ArrowLeft', 'Space', 'ArrowLeft', 'Space']) await player.press(key);
    assert.equal((await player.state()).outcome.won, true);
  });

  it('hands out a tag that is the puzzle drawn with the mouse', async () => {
    const { page } = await openEmpty();
    await drag(page, 1, 1, 10);
    await drag(page, 1, 4, 7);
    await cell(page, 2, 1).click();
    await page.getByLabel('First pieces').fill('i, t');
    await page.getByLabel('Lines to clear').fill('1');

    const pupil = await paste(await codeOf(page, 'Your tag'));
    assert.deepEqual(await drawn(pupil), ['X.........', 'XXX....XXX']);
    await pupil.start();
    await pupil.press('Space');
    assert.deepEqual((await pupil.state()).outcome, { won: true, reason: 'goal' });
  });

  it('draws by keyboard', async () => {
    const player = await openEmpty();
    await cell(player.page, 2, 1).focus();
    for (const key of ['ArrowLeft', 'Space', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter'])
      await player.press(key);
    assert.deepEqual(await drawn(player), ['X.........', '.X........']);
  });

  it('draws by finger', async () => {
    const player = await openEmpty(PHONE);
    const { page } = player;
    await cell(page, 1, 10).tap();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await middleOf(cell(page, 1, 1)));
    await touch('touchMove', await middleOf(cell(page, 3, 1)));
    await touch('touchEnd');
    assert.deepEqual(await drawn(player), ['X.........', 'X.........', 'X........X']);
  });

  it('names what is wrong instead of handing out a broken tag', async () => {
    const { page } = await openEmpty();
    const problem = () => page.locator('#problem').textContent();
    await page.getByLabel('First pieces').fill('IQ');
    assert.match(await problem(), /pieces are I, O, T/);
    await page.getByLabel('First pieces').fill('I');
    await page.getByLabel('Piece limit').fill('0');
    assert.match(await problem(), /piece limit/);
    await drag(page, 2, 1, 10);
    assert.match(await problem(), /Row 2 from the bottom is full/);
    assert.doesNotMatch(await codeOf(page, 'Your tag'), /<tetris-app/);
    assert.ok(await button(page, 'Try it').isDisabled());
  });

  it('hands out the same puzzle to players with other settings, also past its queue', async () => {
    const { page } = await openEmpty();
    await page.getByLabel('Rules').selectOption('modern');
    await page.getByLabel('First pieces').fill('T');
    await page.getByLabel('Piece limit').fill('');
    await page.getByText('Further pieces follow yours').waitFor();
    const tag = await codeOf(page, 'Your tag');

    const rounds = [];
    for (const settings of [{}, { rules: 'bib', mode: 'ultra', startLevel: 9 }]) {
      const pupil = await paste(tag);
      await pupil.app.evaluate((app, chosen) => app.send({ type: 'configure', settings: chosen }), settings);
      await pupil.start();
      for (const key of ['c', 'Space', 'Space', 'Space']) await pupil.press(key);
      const { rules, mode, level, board, hold, next, score } = await pupil.state();
      rounds.push({ rules, mode, level, board, hold, next, score });
    }
    assert.equal(rounds[0].hold, 'T');
    assert.deepEqual(rounds[1], rounds[0]);
  });

  it('says when the pieces are too few for the goal', async () => {
    const { page } = await open('puzzles.html');
    const advice = () => page.locator('#advice').textContent();
    assert.equal(await advice(), 'Every player gets these pieces and no others.');
    await page.getByLabel('Lines to clear').fill('4');
    assert.equal(await advice(), 'This cannot be won: the goal takes at least 5 pieces, and the limit is 2.');
  });

  it('keeps the work over Back and a reload', async () => {
    const { page } = await openEmpty();
    await drag(page, 1, 1, 6);
    await page.getByLabel('First pieces').fill('LJ');
    await page.getByLabel('Piece limit').fill('');
    await page.getByLabel('Rules').selectOption('modern');
    const tag = await codeOf(page, 'Your tag');
    await leaveAndComeBack(page);
    assert.equal(await codeOf(page, 'Your tag'), tag);
    await page.reload();
    assert.equal(await codeOf(page, 'Your tag'), tag);
  });

  it('speaks German in a German browser', async () => {
    const { page } = await open('puzzles.html', { locale: 'de-DE' });
    await button(page, 'Reihe 1, Spalte 4').click();
    await page.getByLabel('Erste Figuren').fill('Q');
    assert.equal(await codeOf(page, 'Dein Tag'), '<!-- Die Figuren sind I, O, T, S, Z, J und L. -->');
  });
});
