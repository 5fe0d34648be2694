import {
  all,
  catchWarnings,
  click,
  expect,
  mount,
  pressKeys,
  rendered,
  shown,
  stopClock,
  topOut,
} from '../../../../../test/harness/index.js';
import '../../../../elements/game/src/index.js';
import { mountLesson, partText, readResult } from '../../test/pupil.js';

describe('a task', () => {
  it('sets the same round as a game with its attributes', async () => {
    catchWarnings();
    for (const attributes of [
      'goal-feat="t-spin"',
      'goal-feat=" T-Spin " rules="MODERN" goal-lines="02"',
      'goal-feat="perfect-clear" start-board="........../xx....xxxx, XX....XXXX" queue="i, i" piece-limit="2"',
      'goal-feat="four" rules="bib" start-level=" 20 " seed=" Klasse 7B "',
      'seed="7" queue="" start-board="" goal-lines=""',
    ]) {
      const lesson = await mountLesson(`<tetris-task mode="marathon" ${attributes}></tetris-task>`);
      const game = await mount(`<tetris-game mode="marathon" ${attributes}></tetris-game>`);
      expect(lesson.state.task, attributes).to.eql({ rules: 'bib', startLevel: 1, ...game.state.task });
    }
  });

  it('with a minimum score names it, and is not solved by filling the field', async () => {
    stopClock();
    const lesson = await mountLesson(
      '<tetris-task mode="marathon" rules="modern" min-score="1500"></tetris-task>',
    );
    expect(partText('goal', lesson)).to.include('Reach a score of at least 1,500.');
    lesson.send({ type: 'start' });
    topOut(lesson);
    await readResult();
    expect(partText('dialog', lesson)).to.include('Not solved yet').and.include('at least 1,500');
    expect(lesson.progress.solved).to.equal(0);
  });

  it('that cannot be failed says on a learning platform that it is not graded', async () => {
    catchWarnings();
    const tasks = '<tetris-task mode="marathon"></tetris-task><tetris-task mode="ultra"></tetris-task>';
    const lesson = await mountLesson(tasks, { more: 'scorm' });
    expect(partText('task', lesson)).to.match(/^Task 1 of 2 \(not graded\)/);
    lesson.send({ type: 'task', index: 1 });
    await rendered();
    expect(partText('task', lesson)).to.not.include('graded');
  });

  it('shows the icon of each button that its text names', async () => {
    const lesson = await mountLesson('', { more: 'lang="de"' });
    lesson.send({ type: 'task', index: 1 });
    lesson.send({ type: 'start' });
    await rendered();
    const iconsIn = (part) =>
      all('path', shown(`[part~=${part}]`, lesson)).map((path) => path.getAttribute('d'));
    expect(iconsIn('task-text')).to.eql([...iconsIn('left'), ...iconsIn('hard-drop')]);
  });

  it('starts with Enter after a click on it in the list, also if it was the current one', async () => {
    const lesson = await mountLesson();
    for (const name of [/^2 Left/, /^2 Left/]) {
      if (!shown('[part~=task-button]', lesson)) await click(/^Tasks/);
      await click(name);
      await pressKeys('Enter');
      expect(lesson.state.status).to.equal('playing');
      lesson.send({ type: 'abort' });
      await rendered();
    }
  });
});
