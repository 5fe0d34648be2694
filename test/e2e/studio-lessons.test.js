import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { Teacher } from './studio-people.js';

describe('the lessons in studio.html', () => {
  const visit = useBrowser();

  it('are shared by its tabs, and lose nothing when one closes at the last keystroke', async () => {
    const teacher = await Teacher.at(visit);
    await teacher.type('Lesson title', 'Week 1');
    await teacher.draw('Gap', 'XXX....XXX');

    const other = await teacher.page.context().newPage();
    await other.goto(teacher.page.url());
    await other.getByRole('button', { name: 'New lesson' }).click();
    await other.getByRole('textbox', { name: 'Lesson title' }).pressSequentially('Week 2');
    await other.close();

    await teacher.turnTo('Hand out');
    await teacher.page.reload();
    await assertShown(teacher.page.getByRole('heading', { name: 'Week 1' }));
    await teacher.turnTo('Write');
    await teacher.page.getByRole('button', { name: 'Your lessons' }).click();
    assert.deepEqual(await teacher.page.locator('.lessons li b').allTextContents(), ['Week 2', 'Week 1']);
    assert.deepEqual(teacher.player.complaints, []);
  });
});
