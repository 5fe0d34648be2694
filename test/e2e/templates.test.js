import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { eventually } from './eventually.js';
import { filledTemplate } from './filled-template.js';
import { assertShown } from './shown.js';
import { dist, useSite } from './site.js';

const template = (name) => readFileSync(join(dist, `templates/${name}.xlf`), 'utf8');
const areasIn = (name) => new Set(template(name).match(/(?<=<trans-unit id=")\w+/g));

describe('a template for translators', () => {
  const open = useSite({ 'tetris.xlf': filledTemplate(template('tetris'), 'uk') });

  /** Loads a file in the settings of the element with this tag. */
  async function load(tag, scripts, content) {
    const tags = scripts.map((name) => `<script type="module" src="${name}.js"></script>`);
    const { page } = await open(`${tags.join('')}<${tag} lang="en"></${tag}>`);
    await page.getByRole('button', { name: 'Settings' }).first().click();
    if (tag !== 'emmet-game') await page.getByRole('tab', { name: 'More' }).click();
    await page
      .locator('tetris-language-files input')
      .setInputFiles({ name: 'mine.xlf', mimeType: 'text/xml', buffer: Buffer.from(content) });
    return (text) =>
      assertShown(page.locator('tetris-language-files').getByRole('status').filter({ hasText: text }));
  }

  it('has only what the player of its element sees', () => {
    const others = ['arena', 'bot', 'cli', 'course', 'emmet', 'lesson', 'say', 'studio'];
    const found = (name) => others.filter((area) => areasIn(name).has(area));
    assert.deepEqual(['tetris', 'lesson', 'emmet'].map(found), [
      ['say'],
      ['course', 'lesson', 'say'],
      ['emmet'],
    ]);
  });

  for (const [name, tag, ...scripts] of [
    ['tetris', 'tetris-app', 'tetris', 'emmet'],
    ['lesson', 'tetris-lesson', 'tetris'],
    ['lesson', 'tetris-lesson', 'tetris', 'emmet'],
    ['course', 'tetris-lesson', 'course'],
    ['emmet', 'emmet-game', 'emmet'],
    ['emmet', 'emmet-game', 'tetris', 'emmet'],
  ]) {
    it(`reads as complete once it is filled: ${name}, with the scripts ${scripts}`, async () => {
      const says = await load(tag, scripts, filledTemplate(template(name), 'ar'));
      await says('All texts are translated.');
    });
  }

  it('is refused while it is blank, or has no language', async () => {
    await (
      await load('tetris-app', ['tetris'], template('tetris'))
    )('Nothing in it is translated yet.');
    await (
      await load('tetris-app', ['tetris'], filledTemplate(template('tetris'), ''))
    )('Set its target-language');
  });

  it('for the game alone leaves gaps in a lesson, which the console names', async () => {
    const player = await open(
      '<script type="module" src="tetris.js"></script><tetris-lesson translations="tetris.xlf"></tetris-lesson>',
    );
    const count = (name) =>
      template(name).match(/<trans-unit id="(?![^"]*\.(zero|one|two|few|many)")/g).length;
    const note = `tetris.xlf (uk): Texts translated: ${count('tetris')} of ${count('lesson')}.`;
    await eventually(() => assert.ok(player.complaints.join().includes(note), player.complaints.join()));
  });
});
