import sinon from 'sinon';
import {
  buttonNames,
  click,
  control,
  expect,
  freshStorage,
  mount,
  pressKeys,
  rendered,
  shown,
  tap,
  textOf,
  typeText,
} from '../../../test/harness/index.js';
import { Account, leavePlatform } from '../../../test/harness/platform.js';
import { attempt, DROP, mountLesson, solvedOf } from '../test/pupil.js';

describe('<tetris-lesson scorm>', () => {
  /** A storage name stands for a computer. */
  const lessonAt = (computer, attributes = 'scorm') =>
    mount(`<tetris-lesson ${attributes} label="Week 1" storage="${computer}">
      <tetris-task start-board="XXX....XXX" queue="I" goal-lines="1" piece-limit="1"></tetris-task>
      <tetris-task start-board="XXXX..XXXX" queue="O" goal-lines="1" piece-limit="1"></tetris-task>
    </tetris-lesson>`);
  const alertIn = (lesson) => shown('[role=alert]', lesson.shadowRoot);

  async function solve(lesson) {
    lesson.send({ type: 'start' });
    tap(lesson, 'hard-drop');
    await rendered();
  }

  function leave(lesson) {
    leavePlatform();
    lesson.remove();
  }

  /** Goes to the dialog for handing in, and gives its name field. */
  async function nameField(lesson) {
    lesson.send({ type: 'abort' });
    await rendered();
    await click(/^Tasks/, lesson.shadowRoot);
    await click('Hand in', lesson.shadowRoot);
    return control('Your name', lesson.shadowRoot);
  }

  it('reports each task, and goes on at another computer', async () => {
    const account = new Account('Last, First');
    account.visit();
    const atSchool = await lessonAt(freshStorage());
    await click('Start', atSchool.shadowRoot);
    await pressKeys('Space');
    expect(account.grade).to.eql(['50', 'incomplete']);
    atSchool.send({ type: 'task', index: 1 });
    const { progress } = atSchool;
    leave(atSchool);

    account.visit();
    const atHome = await lessonAt(freshStorage());
    expect(atHome.progress).to.eql(progress).and.include({ current: 1, solved: 1 });
    await solve(atHome);
    expect(alertIn(atHome)).not.to.exist;
    expect((await nameField(atHome)).value).to.equal('First Last');
    leave(atHome);
    expect(account.grade).to.eql(['100', 'completed']);
  });

  it('shows a pupil nothing of who was at this computer before, and leaves nothing on it', async () => {
    const computer = freshStorage();
    const alone = await lessonAt(computer, '');
    alone.send({ type: 'task', index: 1 });
    await solve(alone);
    alone.remove();

    for (const name of ['Pupil, One', 'Pupil, Two']) {
      new Account(name).visit();
      const lesson = await lessonAt(computer);
      expect(lesson.progress, name).to.include({ current: 0, solved: 0 });
      await solve(lesson);
      leave(lesson);
    }
    expect(solvedOf(await lessonAt(computer, ''))).to.eql([false, true]);
  });

  it('offers no fresh start', async () => {
    new Account('').visit();
    const lesson = await lessonAt(freshStorage());
    await click(/^Tasks/, lesson.shadowRoot);
    await control('Hand in', lesson.shadowRoot);
    expect(buttonNames(lesson.shadowRoot)).not.to.include('Start afresh');
  });

  it('leaves a platform alone without the attribute', async () => {
    const api = new Account('').visit();
    await solve(await lessonAt(freshStorage(), ''));
    expect(api.isNotInitialized()).to.be.true;
  });

  it('says at once that the platform is missing, and lets the pupil play and hand in', async () => {
    const files = sinon.spy(URL, 'createObjectURL');
    sinon.stub(HTMLAnchorElement.prototype, 'click');
    const lesson = await lessonAt(freshStorage());
    expect(textOf(alertIn(lesson))).to.include('The learning platform was not found');
    expect(alertIn(lesson).getBoundingClientRect().bottom).to.be.below(innerHeight);
    await solve(lesson);
    await click(await nameField(lesson));
    await typeText('Me');
    await pressKeys('Enter');
    const { pupil, results } = JSON.parse(await files.lastCall.args[0].text());
    expect([pupil, results[0].solved, results[0].replay.result.lines]).to.eql(['Me', true, 1]);
  });

  it('asks a platform that refuses no more often for many unsaved tasks than for one', async () => {
    const api = new Account('').visit();
    const lesson = await mountLesson(DROP.repeat(5), { more: 'scorm' });
    const commit = sinon.stub(api, 'LMSCommit').returns('false');
    const commits = [];
    for (let index = 0; index < 5; index++) {
      commit.resetHistory();
      await attempt(lesson, index);
      commits.push(commit.callCount);
    }
    expect(commits).to.eql([3, 3, 3, 3, 3]);
  });

  it('says that the platform refuses, and catches up when it listens again', async () => {
    const account = new Account('');
    const api = account.visit();
    const lesson = await lessonAt(freshStorage(), 'scorm lang="de"');
    const refusal = sinon.stub(api, 'LMSCommit').returns('false');
    await solve(lesson);
    expect(textOf(alertIn(lesson))).to.include('Die Lernplattform speichert');
    expect(alertIn(lesson).closest('[inert]')).not.to.exist;
    expect([solvedOf(lesson), account.grade]).to.eql([
      [true, false],
      ['', 'incomplete'],
    ]);

    refusal.restore();
    lesson.send({ type: 'task', index: 1 });
    await rendered();
    expect(shown('[part=warning]', lesson.shadowRoot)).not.to.exist;
    expect(account.grade).to.eql(['50', 'incomplete']);
  });
});
