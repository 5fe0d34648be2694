import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { useDemo } from './demo-site.js';
import { eventually } from './eventually.js';

const STYLES = readFileSync('demo/skin/hotel.css', 'utf8');

/** @param {string} name */
function luminanceOf(name) {
  const [red, green, blue] = new RegExp(`--tetris-${name}: #(..)(..)(..);`)
    .exec(STYLES)
    .slice(1)
    .map((hex) => ((parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(one: string, other: string) => number} */
function contrastOf(one, other) {
  const [a, b] = [one, other].map((name) => luminanceOf(name) + 0.05);
  return Math.max(a / b, b / a);
}

describe('the demo’s skin', () => {
  const { open } = useDemo();
  const styleOf = (locator, name) =>
    locator.first().evaluate((element, property) => getComputedStyle(element)[property], name);

  it('uses only properties and parts that the reference has', () => {
    const reference = ['tetris-app', 'theme-properties']
      .map((name) => readFileSync(`docs/elements/${name}.md`, 'utf8'))
      .join();
    const names = STYLES.match(/--tetris-[\w-]+|(?<=::part\()[\w-]+/g);
    const isDocumented = (name) => reference.includes(`\`${name.replace(/^picture-.*/, 'picture-sprint')}\``);
    assert.deepEqual(
      names.filter((name) => !isDocumented(name)),
      [],
    );
  });

  it('has the contrast that the themes have', () => {
    const pairs = [
      ...['text', 'muted', 'highlight', 'danger'].flatMap((text) => [
        [text, 'surface', 4.5],
        [text, 'panel', 4.5],
      ]),
      ...['accent', 'button', 'field'].map((name) => [`on-${name}`, name, 4.5]),
      ...['surface', 'panel', 'field'].map((name) => ['focus', name, 3]),
      ...[...'iotszjlx'].map((piece) => [`color-${piece}`, 'grid', 3]),
    ];
    assert.deepEqual(
      pairs.filter(([one, other, least]) => contrastOf(one, other) < least),
      [],
    );
  });

  it('shows its own pictures, and loads each of its sounds when a round starts', async () => {
    const player = await open('skin.html');
    const pictures = await player.app.locator('[part~=picture]').all();
    const contents = await Promise.all(pictures.map((picture) => styleOf(picture, 'content')));
    assert.equal(new Set(contents.filter((content) => content.includes('.svg'))).size, 6);
    const soundsLoaded = () => new Set(player.requests.filter((url) => url.endsWith('.mp3'))).size;
    assert.equal(soundsLoaded(), 0);
    await player.start();
    await eventually(() => assert.equal(soundsLoaded(), 16));
    await player.dropUntilOver();
  });

  it('gives way to High contrast', async () => {
    const { app } = await open('skin.html');
    const start = app.locator('[part~=start]');
    assert.match(await styleOf(start, 'backgroundImage'), /gradient/);
    await app.evaluate((game) => game.send({ type: 'configure', settings: { theme: 'contrast' } }));
    assert.equal(await styleOf(start, 'backgroundImage'), 'none');
    assert.equal(await styleOf(start, 'backgroundColor'), 'rgb(255, 230, 0)');
    const [own, takenBack] = STYLES.split('::part(high-contrast)').map((text) =>
      text.match(/--[\w-]+(?=:)/g),
    );
    assert.deepEqual(takenBack, own);
  });
});
