import sinon from 'sinon';
import { writeTo } from '@tetris-elements/store';
import {
  buttonNames,
  click,
  control,
  eventually,
  expect,
  freshStorage,
  pressKeys,
} from '../../../../../test/harness/index.js';
import { Account } from '../../../../../test/harness/platform.js';
import {
  attend,
  changeComputer,
  DATABASE,
  handIn,
  hasGrade,
  leave,
  solve,
  storageIsIdle,
  warningOf,
} from '../../test/platform-pupil.js';
import { attempt, DROP, LEFT, mountLesson, RIGHT, solvedOf } from '../../test/pupil.js';

const MARATHON = '<tetris-task label="Free play" mode="marathon" seed="1"></tetris-task>';

describe('<tetris-lesson scorm>', () => {
  it('reports the grade, and goes on at another computer', async () => {
    const account = new Account({ name: 'van Last,First  Middle' });
    const atSchool = await attend(account);
    expect(account.grade, 'only opened').to.eql([undefined, 'incomplete']);
    await click('Start', atSchool.shadowRoot);
    await pressKeys('Space');
    expect(account.grade).to.eql(['33', 'incomplete']);
    atSchool.send({ type: 'task', index: 1 });
    const { progress } = atSchool;
    const first = await handIn(atSchool);
    await leave(atSchool);

    await changeComputer();
    const atHome = await attend(account);
    expect(atHome.progress).to.eql(progress).and.include({ current: 1, solved: 1 });
    await solve(atHome, 1, 2);
    const { pupil, work, results } = await handIn(atHome);
    expect([pupil, work, warningOf(atHome)]).to.eql(['First Middle van Last', first.work, '']);
    expect(results.map(({ solved, replay }) => [solved, !!replay])).to.eql([
      [true, false],
      [true, true],
      [true, true],
    ]);
    await leave(atHome);
    expect(account.grade).to.eql(['100', 'completed']);
  });

  it('reports each task with its title', async () => {
    const account = new Account();
    const lesson = await attend(account, {
      tasks: DROP.replace('Drop', 'Lücke füllen, café 😀') + LEFT + RIGHT,
    });
    await solve(lesson, 0);
    await attempt(lesson, 1);
    const column = (name) => [0, 1, 2].map((index) => account.stored[name.replace('N', index)]);
    expect(column('cmi.objectives.N.id')).to.eql(['1_Luecke_fuellen_cafe', '2_Left', '3']);
    expect(column('cmi.objectives.N.status')).to.eql(['passed', 'incomplete', 'not attempted']);
    expect(column('cmi.interactions.N.student_response')).to.eql([
      '✓ Lücke füllen, café 😀',
      '✗ Left',
      '– 3',
    ]);
    expect(column('cmi.interactions.N.result')).to.eql(['correct', 'wrong', 'neutral']);
  });

  it('leaves a task that cannot be failed out of the grade', async () => {
    const account = new Account();
    await solve(await attend(account, { tasks: DROP + LEFT + MARATHON }), 0);
    expect(account.grade).to.eql(['50', 'incomplete']);
  });

  it('goes on from progress of version 1', async () => {
    const account = new Account();
    const before = await attend(account);
    await solve(before, 0);
    await leave(before);
    await changeComputer();
    const key = account.stored['cmi.suspend_data'].split(':')[2];
    account.stored['cmi.suspend_data'] = `tetris1:${key}:10201${key}`;
    const lesson = await attend(account);
    await solve(lesson, 1);
    expect(account.grade).to.eql(['66', 'incomplete']);
    expect((await handIn(lesson, 'A')).results[0]).to.include({ solved: true, helped: true, attempts: 2 });
  });

  describe('never lowers a grade', () => {
    it('where the platform drops the progress on completion', async () => {
      const account = new Account({ dropsProgress: true });
      const first = await attend(account);
      await solve(first, 0, 1, 2);
      await leave(first);
      const second = await attend(account);
      await eventually(() => expect(second.progress.solved).to.equal(3));
      await leave(second);

      await changeComputer();
      const third = await attend(account);
      await solve(third, 0);
      await leave(third);
      expect([account.scores, account.grade]).to.eql([
        [0, 33, 66, 100],
        ['100', 'completed'],
      ]);
    });

    it('when the teacher changes the tasks, and remembers one that was taken out', async () => {
      const account = new Account();
      const first = await attend(account);
      await solve(first, 0, 1);
      await leave(first);
      const second = await attend(account, { tasks: LEFT + RIGHT });
      await attempt(second, 1);
      await leave(second);
      expect(account.grade).to.eql(['66', 'incomplete']);
      await changeComputer();
      expect(solvedOf(await attend(account))).to.eql([true, true, false]);
    });

    it('from a second tab that was left open', async () => {
      const account = new Account();
      const stale = await attend(account);
      const other = await attend(account);
      await solve(other, 0, 1);
      await eventually(() => expect(stale.progress.solved).to.equal(2));
      await attempt(stale, 2);
      expect(account.grade).to.eql(['66', 'incomplete']);
      expect(account.scores).to.eql(account.scores.toSorted((one, other) => one - other));
    });
  });

  describe('with a pass mark', () => {
    it('passes after a failed visit, and can then still improve', async () => {
      const account = new Account({ masteryScore: '60' });
      const grades = [];
      for (const index of [0, 1, 2]) {
        const lesson = await attend(account);
        await solve(lesson, index);
        await leave(lesson);
        grades.push(account.grade.join(' '));
      }
      expect(grades).to.eql(['33 failed', '66 passed', '100 passed']);
    });

    it('uses the lesson’s own where the platform has none', async () => {
      const account = new Account();
      await solve(await attend(account, { more: 'pass-mark="66"' }), 0, 1);
      expect(account.grade).to.eql(['66', 'passed']);
    });
  });

  for (const [visit, text] of [
    [{ mode: 'browse' }, 'This is a preview'],
    [{ mode: 'browse', credit: 'credit' }, 'This is a preview'],
    [{ credit: 'no-credit' }, 'This is a preview'],
    [{ mode: 'review' }, 'This attempt is finished'],
  ]) {
    it(`grades and stores nothing of a visit with ${JSON.stringify(visit)}`, async () => {
      const account = new Account({ masteryScore: '60' });
      const preview = await attend(account, visit);
      await solve(preview, 0, 1, 2);
      expect([preview.progress.solved, warningOf(preview).includes(text)]).to.eql([3, true]);
      await leave(preview);
      expect(account.grade).to.eql([undefined, 'browsed']);
      const lesson = await attend(account);
      await storageIsIdle();
      expect([lesson.progress.solved, account.grade]).to.eql([0, [undefined, 'incomplete']]);
    });
  }

  describe('stores replays in the browser', () => {
    it('for a pupil who reopens a finished lesson and hands in', async () => {
      const account = new Account({ name: 'A' });
      const first = await attend(account);
      await solve(first, 0, 1, 2);
      await leave(first);
      // Moodle does this whenever its caches are purged.
      localStorage.clear();
      const again = await attend(account);
      await storageIsIdle();
      expect((await handIn(again)).results.map(({ replay }) => replay.result.lines)).to.eql([1, 1, 1]);
    });

    it('and opens a copy of version 1 whole', async () => {
      const sample = await (await fetch(new URL('../../test/platform-copy-v1.json', import.meta.url))).json();
      await writeTo(DATABASE, ({ attempts }) => attempts.bulkPut(sample.attempts));
      const [{ pupil, id, records }] = sample.attempts;
      const account = new Account({ id: pupil, stored: { 'cmi.suspend_data': `tetris2:${id}::` } });
      const lesson = await attend(account);
      await hasGrade(account, '66', 'incomplete');
      const { results } = await handIn(lesson, 'A');
      expect(Object.fromEntries(results.slice(0, 2).map(({ task, ...record }) => [task, record]))).to.eql(
        records,
      );
    });

    it('and shows them to no other pupil, and to no lesson without a platform', async () => {
      const storage = freshStorage();
      const alone = await mountLesson(undefined, { storage });
      await solve(alone, 1);
      alone.remove();
      const ids = new Set();
      for (const account of [new Account({ name: 'Same, Name' }), new Account({ name: 'Same, Name' })]) {
        // Work that never reaches the platform is what the next pupil could be given most easily.
        account.connection = 'offline';
        account.visit();
        const lesson = await mountLesson(undefined, { storage, more: 'scorm label="Week 1"' });
        await storageIsIdle();
        expect(lesson.progress).to.include({ current: 0, solved: 0 });
        await solve(lesson, 0);
        ids.add((await handIn(lesson)).work.id);
        await leave(lesson);
      }
      expect(ids.size).to.equal(2);
      expect(solvedOf(await mountLesson(undefined, { storage }))).to.eql([false, true, false]);
    });

    it('and leaves them out of a new attempt, also those that were never sent', async () => {
      const account = new Account();
      const first = await attend(account);
      await solve(first, 0);
      await hasGrade(account, '33', 'incomplete');
      account.connection = 'offline';
      await solve(first, 1);
      await leave(first);
      account.connection = 'up';
      account.newAttempt();
      for (let visits = 0; visits < 2; visits++) {
        const lesson = await attend(account);
        await storageIsIdle();
        expect([lesson.progress.solved, account.grade]).to.eql([0, [undefined, 'incomplete']]);
        await leave(lesson);
      }
    });
  });

  it('offers full screen, and no fresh start', async () => {
    const lesson = await attend(new Account());
    const request = sinon.stub(lesson, 'requestFullscreen').resolves();
    await click('Full screen', lesson.shadowRoot);
    expect(request.callCount).to.equal(1);
    await solve(lesson, 0);
    lesson.send({ type: 'abort' });
    await click(/^Tasks/, lesson.shadowRoot);
    await control('Hand in', lesson.shadowRoot);
    expect(buttonNames(lesson.shadowRoot)).not.to.include('Start afresh');
  });

  it('leaves a platform alone without the attribute', async () => {
    const initialize = sinon.spy(new Account().visit(), 'LMSInitialize');
    await solve(await mountLesson(), 0);
    expect(initialize.callCount).to.equal(0);
  });
});
