// What the examples about sounds, mode pictures and skins promise.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { opened, send } from '../docs-stage.js';
import { eventually } from '../eventually.js';

const MUSIC = readFileSync('demo/public/sounds/music.mp3');
const LOCK = readFileSync('demo/public/sounds/lock.mp3');

const loads = (player, names) =>
  eventually(() => {
    const files = player.requests.flatMap((url) => /\w+\.mp3$/.exec(url) ?? []);
    assert.deepEqual([...new Set(files)].sort(), names);
  });

const styleOf = ({ app }, part, name) =>
  app.locator(`[part~=${part}]`).evaluate((element, property) => getComputedStyle(element)[property], name);

export const PROMISES = {
  'play/sound-and-input.md#your-own-sounds html': opened(
    async (player) => {
      await player.start();
      await loads(player, ['lock.mp3', 'music.mp3']);
    },
    { files: { 'sounds/music.mp3': MUSIC, 'sounds/lock.mp3': LOCK } },
  ),
  'play/sound-and-input.md#your-own-sounds js': opened(
    async (player) => {
      await player.app.getByRole('radio', { name: 'Relaxed' }).click();
      await player.start();
      await loads(player, ['calm.mp3']);
    },
    { files: { 'calm.mp3': MUSIC } },
  ),

  'restyle/theming.md#the-mode-pictures css': opened(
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
    },
    { files: { 'train.svg': readFileSync('demo/skin/sprint.svg') } },
  ),
  'restyle/theming.md#a-whole-skin css': opened(async (player) => {
    assert.match(await styleOf(player, 'start', 'backgroundImage'), /gradient/);
    await send(player, { type: 'configure', settings: { theme: 'contrast' } });
    assert.equal(await styleOf(player, 'start', 'backgroundImage'), 'none');
  }),
};
