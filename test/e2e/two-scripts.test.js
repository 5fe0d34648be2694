import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { pageOf } from './docs-runners.js';
import { useBrowser } from './player.js';
import { serveBuild } from './site.js';

describe('a lesson on a page with both tetris.js and course.js', () => {
  const visit = useBrowser();
  const served = {};
  let site;
  before(async () => {
    site = await serveBuild(served);
  });
  after(() => site.close());

  for (const scripts of [
    ['tetris.js', 'course.js'],
    ['course.js', 'tetris.js'],
  ]) {
    it(`plays the programming course in German, without an error, after ${scripts.join(' and ')}`, async () => {
      const head = scripts.map((name) => `<script type="module" src="${name}"></script>`).join('');
      served['both.html'] = pageOf(head, '<tetris-lesson course="programming" lang="de"></tetris-lesson>');
      const { page, complaints } = await visit(`${site.url}both.html`);
      await page.getByRole('button', { name: 'Ausführen' }).waitFor();
      await page.clock.runFor(3000);
      const text = 'function columns() { return 10; }';
      await page
        .locator('tetris-lesson')
        .evaluate((lesson, text) => lesson.send({ type: 'answer', text }), text);
      await page.getByText('Gelöst!').waitFor();
      assert.deepEqual(complaints, []);
    });
  }
});
