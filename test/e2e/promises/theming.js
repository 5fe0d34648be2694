// What the examples of restyle/theming.md promise, in both languages.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { hasSettings } from '../docs-checks.js';
import { dropOnePiece, opened, played, send } from '../docs-stage.js';
import { eventually } from '../eventually.js';

const PURPLE = /rgb\(29, 16, 51\)/;

const styleOf = ({ app }, part, name) =>
  app
    .locator(`[part~=${part}]`)
    .first()
    .evaluate((element, property) => getComputedStyle(element)[property], name);

const hasRoundBlocks = async (player) => assert.equal(await styleOf(player, 'block', 'borderRadius'), '50%');

const hasTitle = (text) => opened(async ({ page }) => assert.ok(await page.getByText(text).isVisible()));

async function givesUpPurpleForContrast(player) {
  assert.match(await styleOf(player, 'field', 'backgroundImage'), PURPLE);
  await send(player, { type: 'configure', settings: { theme: 'contrast' } });
  assert.doesNotMatch(await styleOf(player, 'field', 'backgroundImage'), PURPLE);
}

const loadsBothSounds = opened(
  async (player) => {
    await player.start();
    await eventually(() => {
      const files = player.requests.flatMap((url) => /\w+\.mp3$/.exec(url) ?? []);
      assert.deepEqual([...new Set(files)].sort(), ['lock.mp3', 'music.mp3']);
    });
  },
  {
    files: {
      'sounds/music.mp3': readFileSync('demo/public/sounds/music.mp3'),
      'sounds/lock.mp3': readFileSync('demo/public/sounds/lock.mp3'),
    },
  },
);

export const PROMISES = {
  'restyle/theming.md#themes html': played(hasSettings({ theme: 'retro' })),
  'restyle/theming.md#your-colours css': played(),
  'restyle/theming.md#parts css': opened(
    async (player) => {
      const blocks = player.app.locator('[part~=picture-dig] path');
      const fills = await blocks.evaluateAll((paths) => paths.map((path) => getComputedStyle(path).fill));
      assert.deepEqual(fills, ['rgb(255, 210, 63)', 'rgb(230, 0, 126)']);
      assert.match(await styleOf(player, 'picture-sprint', 'content'), /train\.svg/);
      assert.equal(await player.app.locator('[part~=picture-sprint] svg').isVisible(), false);
      assert.equal(
        await styleOf(player, 'picture-sprint', 'width'),
        await styleOf(player, 'picture-dig', 'width'),
      );
      await dropOnePiece(player);
      await hasRoundBlocks(player);
    },
    { files: { 'train.svg': readFileSync('demo/skin/sprint.svg') } },
  ),
  'restyle/theming.md#parts html': hasTitle('Coffee break'),
  'restyle/theming.md#keep-high-contrast-working css': opened(async (player) => {
    assert.match(await styleOf(player, 'start', 'backgroundImage'), /gradient/);
    await givesUpPurpleForContrast(player);
    assert.equal(await styleOf(player, 'start', 'backgroundImage'), 'none');
  }),
  'restyle/theming.md#your-own-sounds html': loadsBothSounds,

  'de/restyle/theming.md#designs html': played(hasSettings({ lang: 'de', theme: 'retro' })),
  'de/restyle/theming.md#eigene-farben css': played(),
  'de/restyle/theming.md#einzelne-teile css': played(hasRoundBlocks),
  'de/restyle/theming.md#einzelne-teile html': hasTitle('Kaffeepause'),
  'de/restyle/theming.md#hohen-kontrast-erhalten css': opened(givesUpPurpleForContrast),
  'de/restyle/theming.md#eigene-klänge html': loadsBothSounds,
};
