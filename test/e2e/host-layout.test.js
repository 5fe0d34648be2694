import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { assertShown } from './shown.js';
import { MODULE, useSite } from './site.js';

const APP = '<tetris-app seed="1" queue="LT" start-board="XXX......."></tetris-app>';
const TEXT = 'Ein Absatz neben dem Spiel. '.repeat(40);

/** The place and size of all that the app shows during a round, measured from its card, and its type. */
async function lookOf(player) {
  await player.start();
  await assertShown(player.button('Nach links'));
  await assertShown(player.app.locator('tetris-score [part~=value]').first());
  return player.app.evaluate((app) => {
    const inside = (root) =>
      [...root.querySelectorAll('*')].flatMap((one) => [
        one,
        ...(one.shadowRoot ? inside(one.shadowRoot) : []),
      ]);
    const card = inside(app.shadowRoot)
      .find((one) => one.part.contains('card'))
      .getBoundingClientRect();
    const shown = inside(app.shadowRoot).filter(
      (one) => one.matches('[part]:not([part=base])') && one.offsetWidth,
    );
    return shown.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const box = [x - card.x, y - card.y, width, height].map(Math.round);
      const { font, color, letterSpacing, wordSpacing, textAlign, textTransform, direction } =
        getComputedStyle(element);
      return [
        element.part,
        box,
        font,
        color,
        letterSpacing,
        wordSpacing,
        textAlign,
        textTransform,
        direction,
      ].join(' ');
    });
  });
}

describe('the app in the layout of a host', () => {
  const open = useSite({
    'bootstrap.css': readFileSync('node_modules/bootstrap/dist/css/bootstrap.min.css'),
    'frame.html': `<!doctype html><html lang="de">${MODULE}${APP}`,
  });

  for (const [what, host] of Object.entries({
    Bootstrap: '<link rel="stylesheet" href="bootstrap.css">',
    'a root font of 62.5 %': '<style>html { font-size: 62.5% } body { font-size: 1.6rem }</style>',
    'content-box everywhere': '<style>*, ::before, ::after { box-sizing: content-box !important }</style>',
    'inherited text styles': `<style>body { font: italic bold 16px/3 serif; color: red; letter-spacing: 3px;
      word-spacing: 1em; text-align: right; text-indent: 2em; text-transform: uppercase; white-space: pre }</style>`,
    'dir="rtl"': '<body dir="rtl">',
  })) {
    it(`host CSS: ${what} changes nothing in the app`, async () => {
      const plain = await lookOf(await open(MODULE + APP));
      assert.ok(plain.length > 20);
      assert.deepEqual(await lookOf(await open(MODULE + host + APP)), plain);
    });
  }

  it('host CSS: with 62.5 % alone, the text stays readable and the buttons large', async () => {
    const player = await open(`${MODULE}<style>html { font-size: 62.5% }</style>${APP}`);
    const start = player.button('Start');
    assert.ok((await start.evaluate((button) => parseFloat(getComputedStyle(button).fontSize))) >= 14);
    assert.ok((await start.boundingBox()).height >= 44);
  });

  for (const [where, markup] of Object.entries({
    'a flex row': `<div style="display: flex">${APP}<p>${TEXT}</p></div>`,
    'a centring flex column': `<div style="display: flex; flex-direction: column; align-items: center">${APP}</div>`,
    'a narrow grid': `<div style="display: grid; width: 340px; margin-left: auto">${APP}</div>`,
    'a float': `<div style="float: right">${APP}</div><p>${TEXT}</p>`,
    'a table cell': `<table><tr><td>${APP}<td><p>${TEXT}</p></table>`,
    'an iframe': '<iframe src="frame.html" width="400" height="680"></iframe>',
  })) {
    it(`has a playable size in ${where}, covers nothing, and plays`, async () => {
      const visitor = await open(MODULE + markup);
      const { page } = visitor;
      const player =
        where === 'an iframe' ? visitor.at(page.frameLocator('iframe').locator('tetris-app')) : visitor;
      await player.playAndSave();
      await player.start();
      await assertShown(player.button('Nach links'));
      const [app, card, field] = await Promise.all(
        [player.app, player.app.locator('[part~=card]'), player.app.locator('[part~=field]')].map((one) =>
          one.boundingBox(),
        ),
      );
      assert.ok(field.width >= 160, `the field is ${field.width} px wide`);
      assert.ok(Math.abs(field.height - 2 * field.width) <= 2, 'the cells are square');
      assert.ok(
        card.x >= app.x - 1 && card.x + card.width <= app.x + app.width + 1,
        'the card is inside the tag',
      );
      const overflow = await player.app.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      assert.ok(overflow <= 0, `the page is ${overflow} px too wide`);
      assert.deepEqual(player.complaints, []);
    });
  }
});
