import sinon from 'sinon';
import { readHandIn, readReplay } from '@tetris-elements/formats';
import {
  all,
  click,
  expect,
  focused,
  nameOf,
  pressKeys,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  typeText,
  until,
} from '../../../../../test/harness/index.js';
import { attempt, DROP, LEFT, mountLesson, partText, readResult, RIGHT, solvedOf } from '../../test/pupil.js';

const again = (lesson, tasks, more = 'label="Week 1"') =>
  mountLesson(tasks, { storage: lesson.storage, more });

/** Hands in by the buttons, and returns the file that the browser is asked to download. */
async function handIn(lesson, name) {
  const made = sinon.spy(URL, 'createObjectURL');
  const link = sinon.stub(HTMLAnchorElement.prototype, 'click');
  lesson.send({ type: 'abort' });
  await click(/^Tasks/, lesson);
  await click('Hand in', lesson);
  expect(focused().value).to.equal('');
  await pressKeys('Enter');
  expect([partText('message', lesson), link.callCount]).to.deep.equal(['Enter your name first.', 0]);
  await typeText(name);
  await pressKeys('Enter');
  const fileName = link.thisValues[0].download;
  expect(partText('message', lesson)).to.include(fileName);
  await pressKeys('Escape');
  for (const spy of [made, link]) spy.restore();
  return { fileName, ...readHandIn(JSON.parse(await made.args[0][0].text())).value };
}

async function storeFixture(fileName) {
  const items = await (await fetch(new URL(`../../test/${fileName}`, import.meta.url))).json();
  for (const name of Object.keys(localStorage))
    if (name.includes('["default"')) localStorage.removeItem(name);
  for (const [name, item] of Object.entries(items)) localStorage.setItem(name, JSON.stringify(item));
  return items;
}

describe('a pupil’s progress', () => {
  beforeEach(() => void stopClock());

  it('is there on the next visit, for that lesson and storage name alone', async () => {
    const lesson = await mountLesson();
    await attempt(lesson, 0);
    await attempt(lesson, 2);
    lesson.remove();
    expect((await again(lesson)).progress).to.deep.equal(lesson.progress);
    expect((await again(lesson, undefined, 'name="Week 1" label="Renamed"')).progress.solved).to.equal(1);
    expect((await again(lesson, undefined, 'label="Week 2"')).progress.solved).to.equal(0);
    const other = await again(lesson);
    other.storage = 'somebody else';
    expect(other.progress).to.include({ solved: 0, current: 0 });
  });

  it('stays with the other tasks when one is edited and they are reordered', async () => {
    const lesson = await mountLesson(DROP + LEFT);
    await attempt(lesson, 0);
    await attempt(lesson, 1, 'left');
    const edited = await again(
      lesson,
      LEFT.replace('One step.', 'Go.') + RIGHT + DROP.replace('queue="I"', 'queue="II"'),
    );
    expect(solvedOf(edited)).to.deep.equal([true, false, false]);
  });

  it('adds up between two copies, each of which stays at its task', async () => {
    const one = await mountLesson();
    const other = await again(one);
    await attempt(one, 0);
    await attempt(other, 0, 'left');
    await attempt(other, 1, 'left');
    expect(one.progress.tasks).to.deep.equal(other.progress.tasks);
    expect(one.progress.tasks[0]).to.include({ solved: true, attempts: 2 });
    expect([one.progress.solved, one.progress.current, other.progress.current]).to.deep.equal([2, 0, 1]);
  });

  it('is read as version 1 stored it, and a damaged task spoils no other', async () => {
    const items = await storeFixture('progress-v1.json');
    const lesson = await mountLesson(undefined, { storage: 'default' });
    expect(lesson.progress).to.include({ current: 1, solved: 1 });
    expect(lesson.progress.tasks[1]).to.include({ solved: false, attempts: 1, hints: 1 });
    expect((await handIn(lesson, 'A')).results[0].replay.result.won).to.equal(true);

    localStorage.setItem(
      Object.keys(items).find((name) => items[name].hints),
      '{"version":1,"attempts":"x","replay":3}',
    );
    const later = await again(lesson);
    expect(later.progress.tasks.map(({ attempts }) => attempts)).to.deep.equal([1, 0, 0]);
  });

  it('goes on when storage is full, says so, and is stored once there is room', async () => {
    const lesson = await mountLesson();
    const full = sinon.stub(Storage.prototype, 'setItem').throws(new DOMException('', 'QuotaExceededError'));
    await attempt(lesson, 0);
    expect(textOf(shown('dialog', lesson))).to.include('Your progress cannot be saved.');
    expect(partText('warning', lesson)).to.include('Your progress cannot be saved.');
    full.restore();
    await attempt(lesson, 1);
    expect(textOf(lesson)).to.not.include('cannot be saved');
    expect(solvedOf(await again(lesson))).to.deep.equal([true, false, false]);
  });

  it('asks the browser for persistent storage, once there is some', async () => {
    const persist = sinon.stub().resolves(true);
    // WebKitGTK has no storage manager that could be stubbed.
    Object.defineProperty(navigator, 'storage', { value: { persist }, configurable: true });
    sinon.stub(navigator.permissions, 'query').resolves({ state: 'granted' });
    const lesson = await mountLesson();
    lesson.send({ type: 'task', index: 1 });
    await rendered();
    expect(persist.callCount).to.equal(0);
    for (const index of [0, 1]) await attempt(lesson, index);
    delete navigator.storage;
    expect(persist.callCount).to.equal(1);
  });

  it('can be handed in where storage is denied', async () => {
    for (const method of ['getItem', 'setItem'])
      sinon.stub(Storage.prototype, method).throws(new DOMException('', 'SecurityError'));
    const lesson = await mountLesson();
    await attempt(lesson, 0);
    expect(partText('warning', lesson)).to.include('cannot be saved');
    expect((await handIn(lesson, 'A')).results[0].solved).to.equal(true);
  });

  it('is handed in as one file with the best replays, under a name that is asked each time', async () => {
    const lesson = await mountLesson();
    await attempt(lesson, 0);
    await attempt(lesson, 0, 'left');
    for (let tries = 0; tries < 3; tries++) await attempt(lesson, 1);
    await readResult();
    await click('Solution');
    await until(() => shown('tetris-replay', lesson));
    await pressKeys('Escape');

    const { fileName, pupil, lesson: names, results } = await handIn(lesson, ' ../A: b ');
    expect([fileName, pupil, names.label]).to.deep.equal(['tetris-Week-1-A-b.json', '../A: b', 'Week 1']);
    const claims = results.map(({ solved, attempts, sawSolution, replay }) => [
      solved,
      attempts,
      sawSolution,
      readReplay(replay).value?.result.won,
    ]);
    expect(claims).to.deep.equal([
      [true, 2, false, true],
      [false, 3, true, false],
      [false, 0, false, undefined],
    ]);
    expect((await handIn(lesson, 'C')).pupil).to.equal('C');
  });

  it('is solved with help after a hint or an undo, until a try without either replaces that', async () => {
    const lesson = await mountLesson(DROP + LEFT);
    const solveWithHint = async () => {
      for (const command of [{ type: 'task', index: 0 }, { type: 'start' }, { type: 'hint' }])
        lesson.send(command);
      await until(() => lesson.state.hint);
      tap(lesson, 'hard-drop');
    };
    const helpOf = async () =>
      (await handIn(lesson, 'A')).results.map(({ solved, helped }) => solved && helped);
    await solveWithHint();
    await attempt(lesson, 1);
    lesson.send({ type: 'undo' });
    tap(lesson, 'left', 'hard-drop');
    expect(await helpOf()).to.deep.equal([true, true]);
    expect(partText('task', lesson)).to.include('Solved with help');
    await attempt(lesson, 0);
    await solveWithHint();
    await attempt(lesson, 1, 'left');
    expect([await helpOf(), lesson.progress.solved]).to.deep.equal([[false, false], 2]);
  });

  it('says whose it is to the next pupil, who can start afresh, or else hands in the same work', async () => {
    const first = await mountLesson();
    await attempt(first, 0);
    expect(all('[part~=work]', first)).to.be.empty;
    const { work } = await handIn(first, '<b>Anna');
    expect(partText('work', first)).to.include('This is the work of <b>Anna.');
    first.remove();

    const next = await again(first);
    expect(partText('work', next)).to.include('<b>Anna');
    expect((await handIn(next, 'Ben')).work).to.deep.equal({ id: work.id, pupil: '<b>Anna' });
    await click('Start afresh', shown('[part~=work]', next));
    await click('Yes');
    expect([next.progress.solved, all('[part~=work]', next)]).to.deep.equal([0, []]);
    await attempt(next, 0);
    expect((await handIn(next, 'Ben')).work)
      .to.include({ pupil: 'Ben' })
      .and.not.include({ id: work.id });
  });

  it('is pointed out until the first try, also if it was never handed in', async () => {
    const first = await mountLesson();
    await attempt(first, 0);
    first.remove();
    const next = await again(first);
    expect(partText('work', next)).to.include('begun earlier');
    await attempt(next, 1);
    expect(all('[part~=work]', next)).to.be.empty;
  });

  it('is read as version 2 stored it', async () => {
    await storeFixture('progress-v2.json');
    const lesson = await mountLesson(undefined, { storage: 'default' });
    const { work, results } = await handIn(lesson, 'B');
    expect(work.pupil).to.equal('Schülerin 1');
    expect(results[0]).to.include({ solved: true, helped: false, hints: 1 });
    expect(results[1]).to.include({ solved: true, helped: true, hints: 0 });
  });

  it('is forgotten for the next pupil after a question, and no other lesson’s with it', async () => {
    const lesson = await mountLesson();
    const otherLesson = await again(lesson, undefined, 'label="Week 10"');
    await attempt(otherLesson, 0);
    otherLesson.remove();
    await attempt(lesson, 1, 'left');
    lesson.send({ type: 'abort' });
    for (const answer of ['No', 'Yes']) {
      expect(lesson.progress.solved).to.equal(1);
      await click(/^Tasks/);
      await click('Start afresh');
      await click(answer);
    }
    await rendered();
    expect(nameOf(focused())).to.equal('Start');
    expect(lesson.progress).to.include({ solved: 0, current: 0 });
    expect((await again(lesson)).progress).to.deep.equal(lesson.progress);
    expect((await again(lesson, undefined, 'label="Week 10"')).progress.solved).to.equal(1);
  });
});
