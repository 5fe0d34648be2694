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

    const [other] = await Promise.all([
      teacher.page.waitForEvent('popup'),
      teacher.page.evaluate(() => void open(location.href, '', 'noopener')),
    ]);
    await other.getByRole('button', { name: 'New lesson' }).click();
    await other.getByRole('textbox', { name: 'Lesson title' }).pressSequentially('Week 2');
    await other.close();

    await teacher.turnTo('Hand out');
    await teacher.page.reload();
    await assertShown(teacher.page.getByRole('heading', { name: 'Week 1' }));
    await teacher.turnTo('Write');
    await teacher.page.getByRole('button', { name: 'Your lessons' }).click();
    const titles = await teacher.page.locator('.lessons li b').allTextContents();
    assert.deepEqual(titles.sort(), ['Week 1', 'Week 2']);
    assert.deepEqual(teacher.player.complaints, []);
  });
});
