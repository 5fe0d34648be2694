import { html, LitElement } from 'lit';
import sinon from 'sinon';
import { storedKeys, writeTo } from '@tetris-elements/store';
import { eventually, expect, rendered, shown, textOf } from '../../../../../test/harness/index.js';
import { Account } from '../../../../../test/harness/platform.js';
import {
  attend,
  changeComputer,
  DRAFTS,
  handIn,
  hasGrade,
  leave,
  solve,
  storageIsIdle,
  warningOf,
} from '../../test/platform-pupil.js';
import { DROP, solvedOf } from '../../test/pupil.js';
import { defineTaskKind } from '../kinds/index.js';

/** Each text that an element of the kind has been given. */
const givenTexts = [];

class LastWord extends LitElement {
  static properties = { task: {} };

  render() {
    givenTexts.push(this.task.text);
    return html`<textarea aria-label="Answer" .value=${this.task.text ?? ''}></textarea>`;
  }
}
customElements.define('last-word', LastWord);
defineTaskKind('last-word', {
  fields: ['word'],
  read: ({ word }) => ({ ok: true, value: word }),
  element: 'last-word',
  judge: (word, answer) => ({ solved: answer.endsWith(word) }),
});

const ONE = '<tetris-task kind="last-word" label="One" word="yes"></tetris-task>';
const TWO = '<tetris-task kind="last-word" label="Two" word="no"></tetris-task>';
const LONG = `${'a line\n'.repeat(1000)}yes`;

const open = (account, options) => attend(account, { tasks: ONE + TWO, ...options });
const noticeOf = (lesson) => textOf(shown('.answer-notice', lesson.shadowRoot));
const unsavedDrafts = () => storedKeys('localStorage', DRAFTS.name);

/** Goes to a task, and gives what its element gets. */
async function taskAt(lesson, index) {
  lesson.send({ type: 'task', index });
  await rendered();
  return eventually(() => shown('last-word', lesson.shadowRoot).task);
}

async function check(lesson, index, text) {
  const { attempts } = lesson.progress.tasks[index];
  (await taskAt(lesson, index)).check(text);
  await eventually(() => expect(lesson.progress.tasks[index].attempts).to.equal(attempts + 1));
}

describe('answered tasks on a platform', () => {
  it('count like played ones, and typing causes no commit and no grade', async () => {
    const account = new Account({ masteryScore: '60' });
    const lesson = await open(account, { tasks: DROP + ONE + TWO });
    const task = await taskAt(lesson, 1);
    const { commits } = account;
    for (const text of ['y', 'ye', 'yes']) task.edit(text);
    await storageIsIdle();
    await taskAt(lesson, 2);
    expect([account.commits - commits, account.grade]).to.eql([1, [undefined, 'incomplete']]);
    await check(lesson, 1, LONG);
    await check(lesson, 2, 'maybe');
    await solve(lesson, 0);
    expect(account.grade).to.eql(['66', 'passed']);
    expect(account.stored).to.include({
      'cmi.objectives.1.score.raw': '100',
      'cmi.interactions.1.student_response': '✓ One',
      'cmi.interactions.2.student_response': '✗ Two',
    });
  });

  it('keep a long answer and a later draft, and never show the editor without them', async () => {
    const account = new Account({ name: 'A' });
    const first = await open(account);
    await check(first, 0, LONG);
    (await taskAt(first, 0)).edit(`${LONG} and more`);
    await leave(first);
    expect(unsavedDrafts()).to.eql([]);
    givenTexts.length = 0;
    const second = await open(account);
    await taskAt(second, 0);
    expect([...new Set(givenTexts)]).to.eql([`${LONG} and more`]);
    expect(noticeOf(second)).to.include('stay in this browser');
    expect((await handIn(second)).results[0]).to.include({ solved: true, answer: LONG });
  });

  it('keep the draft that a reset has replaced', async () => {
    const account = new Account();
    const first = await open(account);
    const task = await taskAt(first, 0);
    task.edit('my code');
    task.edit('', { isReset: true });
    await leave(first);
    const second = await open(account);
    await taskAt(second, 0);
    shown('[part~=restore]', second.shadowRoot).click();
    expect((await taskAt(second, 0)).text).to.equal('my code');
  });

  it('keep a draft that could not be read when the pupil typed anew', async () => {
    const account = new Account();
    const first = await open(account);
    (await taskAt(first, 0)).edit('a week of work');
    await storageIsIdle();
    await leave(first);
    const databases = sinon.stub(indexedDB, 'databases').throws(new DOMException('', 'UnknownError'));
    const second = await open(account);
    const task = await taskAt(second, 0);
    expect(task.text).to.equal(null);
    databases.restore();
    task.edit('typed anew');
    await storageIsIdle();
    await leave(second);
    const third = await open(account);
    expect((await taskAt(third, 0)).text).to.equal('typed anew');
    shown('[part~=restore]', third.shadowRoot).click();
    expect((await taskAt(third, 0)).text).to.equal('a week of work');
  });

  it('keep what was typed just before the page closed, for that pupil alone', async () => {
    const account = new Account();
    const first = await open(account);
    const task = await taskAt(first, 0);
    await storageIsIdle();
    const put = sinon.stub(IDBObjectStore.prototype, 'put').throws();
    task.edit('last key');
    expect(unsavedDrafts()).to.have.length(1);
    await leave(first);
    put.restore();
    for (const [pupil, text] of [
      [new Account(), null],
      [account, 'last key'],
      [new Account(), null],
    ]) {
      const lesson = await open(pupil);
      expect((await taskAt(lesson, 0)).text).to.equal(text);
      await leave(lesson);
    }
    expect(unsavedDrafts()).to.eql([]);
  });

  it('keep the text from a review in a new attempt, whose grade starts again', async () => {
    const account = new Account();
    const graded = await open(account);
    await check(graded, 0, LONG);
    await leave(graded);
    const review = await open(account, { mode: 'review' });
    await check(review, 1, 'in a review: no');
    await leave(review);
    expect(account.grade).to.eql(['50', 'incomplete']);
    account.newAttempt();
    const again = await open(account);
    expect([(await taskAt(again, 0)).text, (await taskAt(again, 1)).text]).to.eql([LONG, 'in a review: no']);
    expect([solvedOf(again), account.grade]).to.eql([
      [false, false],
      [undefined, 'incomplete'],
    ]);
  });

  it('keep a draft when the teacher renames the lesson and corrects the task', async () => {
    const account = new Account();
    const first = await open(account);
    (await taskAt(first, 0)).edit('mine');
    await leave(first);
    const second = await open(account, { tasks: ONE.replace('yes', 'ja'), more: 'name="renamed"' });
    expect((await taskAt(second, 0)).text).to.equal('mine');
  });

  it('take a short answer to another computer, and say where a long one is', async () => {
    const account = new Account();
    const atSchool = await open(account);
    await check(atSchool, 0, LONG);
    await check(atSchool, 1, 'a, b: no');
    await leave(atSchool);
    await changeComputer();
    const atHome = await open(account);
    await hasGrade(account, '100', 'completed');
    expect((await taskAt(atHome, 0)).text).to.equal(null);
    expect(noticeOf(atHome)).to.include('in the browser in which you wrote it');
    expect((await taskAt(atHome, 1)).text).to.equal('a, b: no');
    expect(noticeOf(atHome)).to.include('stay in this browser');
  });

  it('show what another tab types', async () => {
    const account = new Account();
    const [one, other] = [await open(account), await open(account)];
    (await taskAt(one, 0)).edit('from the first tab');
    await eventually(() =>
      expect(shown('last-word', other.shadowRoot).task.text).to.equal('from the first tab'),
    );
  });

  it('open stored drafts of version 1', async () => {
    const sample = await (await fetch(new URL('../../test/platform-drafts-v1.json', import.meta.url))).json();
    await writeTo(DRAFTS, ({ drafts }) => drafts.bulkPut(sample.drafts));
    for (const [name, item] of Object.entries(sample.localStorage))
      localStorage.setItem(name, JSON.stringify(item));
    const lesson = await open(new Account({ id: 'pupil-7' }));
    expect((await taskAt(lesson, 0)).text).to.equal('saved\n  text');
    expect((await taskAt(lesson, 1)).text).to.equal('unsaved\n  text');
    await leave(lesson);
  });

  for (const [cause, id] of [
    ['without a pupil id', ''],
    ['where storage is denied', 'denied'],
  ]) {
    it(`warn ${cause}, and still reach the gradebook and a hand-in`, async () => {
      const account = new Account({ name: 'A', id });
      if (id) sinon.stub(indexedDB, 'databases').throws(new DOMException('', 'SecurityError'));
      const lesson = await open(account);
      await taskAt(lesson, 0);
      expect(warningOf(lesson)).to.include('cannot save what you type');
      await check(lesson, 0, LONG);
      expect([account.grade[0], (await handIn(lesson)).results[0].answer]).to.eql(['50', LONG]);
    });
  }
});
