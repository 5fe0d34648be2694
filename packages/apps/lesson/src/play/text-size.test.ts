import { setViewport } from '@web/test-runner-commands';
import {
  all,
  eventually,
  expect,
  freshStorage,
  layoutVariants,
  mount,
  rendered,
  shown,
  until,
  useFont,
} from '../../../../../test/harness/index.js';
import { boxOf, outOfView } from '../../../../../test/harness/layout.js';
import { Account } from '../../../../../test/harness/platform.js';
import { attend, warningOf } from '../../test/platform-pupil.js';
import { mountLesson } from '../../test/pupil.js';

const AT_THE_TOP = 'style="position: absolute; top: 0; left: 0"';

/** Whether the task's text is `whole`, `cut` or `hidden`. */
function textIn(lesson) {
  const [box] = all('[part~=task-text]', lesson);
  const [frame, text] = [boxOf(box), boxOf(box.firstElementChild)];
  if (!frame.height || text.left >= frame.right - 1) return 'hidden';
  return text.bottom > frame.bottom + 1 ? 'cut' : 'whole';
}

describe('the room for a task’s text in <tetris-lesson>', function () {
  useFont('narrow');
  this.timeout(60_000);
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height] of layoutVariants([
    [337, 579],
    [390, 750],
    [740, 360],
  ])) {
    it(`never cuts off a text of the course at ${width} × ${height}`, async () => {
      await setViewport({ width, height });
      const lesson = await mount(
        `<tetris-lesson lang="de" storage="${freshStorage()}" ${AT_THE_TOP}></tetris-lesson>`,
      );
      for (let index = 0; index < lesson.progress.total; index++) {
        lesson.send({ type: 'task', index });
        await rendered();
        expect(textIn(lesson), `before task ${index}`).to.equal('whole');
        await eventually(() => expect(lesson.offsetHeight, `task ${index}`).to.be.at.most(height));
        lesson.send({ type: 'start' });
        await rendered();
        expect(textIn(lesson), `during task ${index}`).not.to.equal('cut');
      }
    });
  }

  it('keeps a text that fits in view during play', async () => {
    await setViewport({ width: 390, height: 750 });
    const lesson = await mountLesson();
    lesson.send({ type: 'task', index: 1 });
    lesson.send({ type: 'start' });
    await rendered();
    expect(textIn(lesson)).to.equal('whole');
  });

  for (const [width, height] of [
    [735, 500],
    [337, 579],
  ]) {
    it(`fits a platform’s frame of ${width} × ${height}, also under its warning`, async () => {
      await setViewport({ width, height });
      const account = new Account();
      const lesson = await attend(account, { more: `lang="de" ${AT_THE_TOP}` });
      account.connection = 'expired';
      lesson.send({ type: 'start' });
      await until(() => warningOf(lesson));
      await eventually(() => expect(lesson.offsetHeight).to.be.at.most(height));
      expect([outOfView(lesson), !!shown('[part~=full-screen]', lesson)]).to.eql([[], true]);
    });
  }
});
