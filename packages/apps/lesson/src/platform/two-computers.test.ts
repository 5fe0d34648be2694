import { expect, tap, until } from '../../../../../test/harness/index.js';
import { Account } from '../../../../../test/harness/platform.js';
import {
  attend,
  changeComputer,
  handIn,
  hasGrade,
  leave,
  solve,
  storageIsIdle,
} from '../../test/platform-pupil.js';
import { attempt, DROP, LEFT, mountLesson, RIGHT, solvedOf } from '../../test/pupil.js';

/**
 * Both computers get the platform's values before either plays. Then the first plays and leaves, and then the second.
 * Returns the first computer, for `changeComputer`.
 */
async function playAtTwoComputers(account, atFirst, atSecond) {
  const staleApi = account.visit();
  const first = await attend(account);
  await atFirst(first);
  await leave(first);
  const firstComputer = await changeComputer();
  window.API = staleApi;
  const second = await mountLesson(undefined, { more: 'scorm label="Week 1"' });
  await atSecond(second);
  await leave(second);
  return firstComputer;
}

async function begunAttempt(options) {
  const account = new Account(options);
  await leave(await attend(account));
  return account;
}

describe('<tetris-lesson scorm> with one attempt open at two computers', () => {
  it('has the solved tasks of both in the next session at any computer, with or without help', async () => {
    const account = await begunAttempt();
    const solveOneWithHint = async (lesson) => {
      await solve(lesson, 0);
      for (const command of [{ type: 'task', index: 1 }, { type: 'start' }, { type: 'hint' }])
        lesson.send(command);
      await until(() => lesson.state.hint);
      tap(lesson, 'left', 'hard-drop');
    };
    await playAtTwoComputers(account, solveOneWithHint, async (lesson) => {
      await attempt(lesson, 0, 'left');
      await solve(lesson, 2);
    });
    await changeComputer();
    const third = await attend(account);
    expect([solvedOf(third), account.grade]).to.eql([
      [true, true, true],
      ['100', 'completed'],
    ]);
    expect((await handIn(third, 'A')).results.map(({ helped }) => helped)).to.eql([false, true, false]);
  });

  it('corrects the grade of a completed attempt, which opens as a review', async () => {
    const account = await begunAttempt();
    await playAtTwoComputers(
      account,
      (lesson) => solve(lesson, 0, 1, 2),
      (lesson) => solve(lesson, 0),
    );
    expect(account.grade).to.eql(['33', 'completed']);
    await attend(account);
    await hasGrade(account, '100', 'completed');
  });

  it('does not count what is played in that review', async () => {
    const account = await begunAttempt();
    await playAtTwoComputers(
      account,
      (lesson) => solve(lesson, 0, 1),
      (lesson) => solve(lesson, 0),
    );
    for (let sessions = 0; sessions < 2; sessions++) {
      const review = await attend(account, { mode: 'review' });
      await solve(review, 2);
      await leave(review);
      expect(account.grade[0]).to.equal('66');
    }
  });

  for (const [when, newAccount] of [
    ['was begun earlier', begunAttempt],
    ['is begun at both', () => new Account()],
  ])
    it(`gets the first computer’s replay and tries back there, if the attempt ${when}`, async () => {
      const account = await newAccount();
      const firstComputer = await playAtTwoComputers(
        account,
        (lesson) => solve(lesson, 0, 0),
        (lesson) => solve(lesson, 1),
      );
      await changeComputer(firstComputer);
      const lesson = await attend(account);
      await storageIsIdle();
      const { results } = await handIn(lesson, 'A');
      expect(results.map(({ solved, attempts, replay }) => [solved, attempts, !!replay])).to.eql([
        [true, 2, true],
        [true, 1, false],
        [false, 0, false],
      ]);
    });

  it('credits no other task that the teacher puts at the index of a solved one', async () => {
    const account = new Account();
    const first = await attend(account);
    await solve(first, 0);
    await leave(first);
    for (let sessions = 0; sessions < 2; sessions++) {
      const lesson = await attend(account, { tasks: RIGHT + LEFT + DROP });
      expect(solvedOf(lesson)).to.eql([false, false, true]);
      await leave(lesson);
    }
  });

  it('reads the objectives’ scores of version 1', async () => {
    const stored = await (await fetch(new URL('../../test/objectives-v1.json', import.meta.url))).json();
    const { results } = await handIn(await attend(new Account({ stored })), 'A');
    expect(results.map(({ solved, helped }) => [solved, helped])).to.eql([
      [true, false],
      [true, true],
      [false, false],
    ]);
  });
});
