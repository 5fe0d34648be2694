import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertShown } from './shown.js';
import { useSite } from './site.js';

// The first script defines the box and the keyboard that both use.
describe('the Emmet game and an Emmet task on one page', () => {
  const open = useSite();

  for (const names of [
    ['emmet.js', 'course.js'],
    ['course.js', 'emmet.js'],
  ]) {
    it(`both work if ${names[0]} loads first`, async () => {
      const visitor =
        await open(`${names.map((name) => `<script type="module" src="${name}"></script>`).join('')}
        <emmet-game tasks='["ul>li", "p"]'></emmet-game>
        <tetris-lesson><tetris-task kind="emmet" answer="ul>li"></tetris-task></tetris-lesson>`);
      const { page } = visitor;
      await visitor.at(page.locator('emmet-game')).start();
      for (const element of [page.locator('emmet-game'), page.locator('tetris-lesson')]) {
        for (const [answer, feedback] of [
          ['ul', 'Das ergibt anderes HTML.'],
          ['ul>li', 'Richtig!'],
        ]) {
          await element.getByRole('textbox', { name: 'Deine Abkürzung' }).fill(answer);
          await page.keyboard.press('Enter');
          await assertShown(element.getByText(feedback));
        }
      }
      assert.deepEqual(visitor.complaints, []);
    });
  }
});
