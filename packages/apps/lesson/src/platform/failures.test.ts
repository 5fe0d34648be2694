import fc from 'fast-check';
import sinon from 'sinon';
import {
  closestAround,
  eventually,
  expect,
  passTime,
  shown,
  stopClock,
  until,
} from '../../../../../test/harness/index.js';
import { Account } from '../../../../../test/harness/platform.js';
import {
  attend,
  handIn,
  hasGrade,
  leave,
  solve,
  storageIsIdle,
  warningOf,
} from '../../test/platform-pupil.js';
import { attempt, mountLesson } from '../../test/pupil.js';

const RETRY_INTERVAL = 5000;

describe('<tetris-lesson scorm> when the platform fails', () => {
  for (const connection of ['error', 'offline', 'expired']) {
    it(`warns while the connection is "${connection}", until the grade has arrived by itself`, async () => {
      const account = new Account();
      const lesson = await attend(account);
      await solve(lesson, 0, 1);
      await storageIsIdle();
      stopClock();
      account.connection = connection;
      await solve(lesson, 2);
      await until(() => warningOf(lesson).includes('your login has expired'));
      expect(closestAround(shown('[role=alert]', lesson), '[inert]')).not.to.exist;
      passTime(RETRY_INTERVAL);
      lesson.send({ type: 'task', index: 0 });
      await storageIsIdle();
      expect([account.grade, !!warningOf(lesson)]).to.eql([['66', 'incomplete'], true]);

      account.connection = 'up';
      passTime(RETRY_INTERVAL);
      await until(() => !warningOf(lesson));
      expect(account.grade).to.eql(['100', 'completed']);
      expect(account.stored['cmi.objectives.2.status']).to.equal('passed');
    });
  }

  for (const [when, before] of [
    ['in the middle', [0]],
    ['from the first commit', null],
  ]) {
    it(`sends work on the next visit that was offline ${when}`, async () => {
      const account = new Account();
      if (!before) account.connection = 'offline';
      const first = await attend(account);
      await solve(first, ...(before ?? []));
      account.connection = 'offline';
      await solve(first, 0, 1, 2);
      await leave(first);
      expect(account.grade[0]).to.equal(before ? '33' : undefined);

      account.connection = 'up';
      const second = await attend(account);
      await hasGrade(account, '100', 'completed');
      expect(second.progress.solved).to.equal(3);
    });
  }

  it('ends with the grade of all that was solved, whatever failed on the way', async function () {
    this.timeout(60_000);
    const step = fc.oneof(
      fc.record({ solves: fc.nat(2) }),
      fc.record({ fails: fc.nat(2) }),
      fc.record({ connection: fc.constantFrom('up', 'error', 'offline', 'expired') }),
      fc.record({ failures: fc.nat(3) }),
      fc.record({ reopens: fc.constant(true) }),
    );
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 8 }),
      fc.constantFrom('', '60'),
      async (steps, masteryScore) => {
        const account = new Account({ masteryScore });
        let lesson = await attend(account);
        const reopen = async () => {
          await leave(lesson);
          Object.assign(account, { connection: 'up', failures: 0 });
          lesson = await attend(account);
          await storageIsIdle();
        };
        const solved = new Set();
        for (const { solves, fails, reopens, ...trouble } of [{ fails: 0 }, ...steps]) {
          Object.assign(account, trouble);
          if (solves !== undefined) {
            solved.add(solves);
            await solve(lesson, solves);
          }
          if (fails !== undefined) await attempt(lesson, fails, 'left', 'left');
          if (reopens) await reopen();
        }
        await reopen();
        await eventually(() =>
          expect(account.grade[0]).to.equal(String(Math.floor((100 * solved.size) / 3))),
        );
        const wholeScores = account.scores.map(Math.round);
        expect(wholeScores).to.eql(wholeScores.toSorted((one, other) => one - other));
        await leave(lesson);
      },
    );
    await fc.assert(property, { seed: 20, numRuns: 8, endOnFailure: true });
  });

  it('asks to hand in where the browser cannot store the work either', async () => {
    sinon.stub(indexedDB, 'open').throws(new DOMException('', 'SecurityError'));
    const account = new Account();
    const lesson = await attend(account, { more: 'lang="de"' });
    account.connection = 'expired';
    await solve(lesson, 0);
    await until(() => warningOf(lesson).includes('Anmeldung abgelaufen. Gib ab'));
  });

  it('says at once that the platform is missing, and lets the pupil play and hand in', async () => {
    const lesson = await mountLesson(undefined, { more: 'scorm' });
    expect(warningOf(lesson)).to.include('The learning platform was not found');
    await solve(lesson, 0);
    const { pupil, results } = await handIn(lesson, 'Me');
    expect([pupil, results[0].solved, results[0].replay.result.lines]).to.eql(['Me', true, 1]);
  });

  it('never writes over progress that it could not read', async () => {
    const stored = { 'cmi.suspend_data': 'tetris1:a:10100a', 'cmi.core.lesson_status': 'incomplete' };
    const account = new Account({ stored: { ...stored } });
    sinon.stub(account.visit(), 'LMSGetValue').throws();
    const lesson = await mountLesson(undefined, { more: 'scorm' });
    await solve(lesson, 0);
    expect(warningOf(lesson)).to.include('is not saving your progress');
    await leave(lesson);
    expect(account.stored).to.include(stored);
  });
});
