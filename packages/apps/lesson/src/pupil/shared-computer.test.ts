import sinon from 'sinon';
import { axeFaultsWhileStill } from '../../../../../test/harness/axe.js';
import {
  all,
  click,
  expect,
  focused,
  freshStorage,
  passTime,
  pickFile,
  pressKeys,
  rendered,
  shown,
  stopClock,
  textOf,
  typeText,
  until,
} from '../../../../../test/harness/index.js';
import { boxOf } from '../../../../../test/harness/layout.js';
import { Account } from '../../../../../test/harness/platform.js';
import * as platform from '../../test/platform-pupil.js';
import { DROP, mountLesson, partText } from '../../test/pupil.js';
import { answer, CAT, DOG, fieldOf, settled } from '../../test/word-kind.js';

const MINUTE = 60_000;

/** Opens the lesson as a new tab would, in place of the one before. */
function newTab(before) {
  before.remove();
  sessionStorage.clear();
  return mountLesson(CAT + DOG + DROP, { storage: before.storage });
}

async function enterName(name, root) {
  all('[part~=name-field]', root)[0].select();
  all('[part~=name-field]', root)[0].focus();
  await typeText(name);
  await pressKeys('Enter');
}

async function lessonOf(name, text) {
  const lesson = await mountLesson(CAT + DOG + DROP);
  await answer(lesson, text);
  if (name) await enterName(name, lesson);
  return lesson;
}

/** Returns the text of the file, and leaves the dialog open. */
async function handIn(lesson, name) {
  const made = sinon.spy(URL, 'createObjectURL');
  sinon.stub(HTMLAnchorElement.prototype, 'click');
  await click(/^Tasks/, lesson);
  await click('Hand in', shown('tetris-dialog', lesson));
  if (name) await typeText(name);
  await pressKeys('Enter');
  return made.args[0][0].text();
}

const isLocked = (lesson) => !!shown('[part~=sign-in]', lesson) && !fieldOf(lesson);

describe('answers at a shared computer', () => {
  beforeEach(() => void stopClock());

  it('show in a new tab only for their pupil’s name, and a mistyped name is undone', async () => {
    const first = await lessonOf('<b>Anna', 'cat');
    expect(partText('work', first)).to.include('You are working as <b>Anna.');
    const lesson = await newTab(first);
    expect([isLocked(lesson), lesson.progress.solved]).to.eql([true, 0]);
    expect(textOf(lesson)).to.not.include('Anna');
    expect(await axeFaultsWhileStill(lesson)).to.eql([]);
    await enterName('Ana', lesson);
    expect([fieldOf(lesson).value, partText('work', lesson)].join()).to.match(
      /^,Nothing is saved here for “Ana”/,
    );
    await click('Type another name', lesson);
    await until(() => focused().id === 'pupil');
    await enterName('<b>anna', lesson);
    expect([fieldOf(lesson).value, lesson.progress.solved]).to.eql(['cat', 1]);
  });

  it('without a name are offered by their time, and are still there after "Not mine"', async () => {
    let lesson = await newTab(await lessonOf(null, 'first'));
    expect(partText('sign-in', lesson)).to.include(new Date().getFullYear());
    await click('Not mine', lesson);
    await enterName('Ben', lesson);
    await answer(lesson, 'second');
    lesson = await newTab(lesson);
    await click('That is mine', lesson);
    expect(fieldOf(lesson).value).to.equal('first');
  });

  it('are set aside by a script’s answer to a locked lesson', async () => {
    const lesson = await newTab(await lessonOf('Anna', 'first'));
    passTime(MINUTE);
    await answer(lesson, 'cat');
    expect(lesson.progress.solved).to.equal(1);
    const later = await newTab(lesson);
    await click('Not mine', later);
    await enterName('Anna', later);
    expect([fieldOf(later).value, later.progress.solved]).to.eql(['first', 0]);
  });

  it('are locked by Finish after a hand-in, and can be deleted there', async () => {
    const lesson = await lessonOf('Anna', 'cat');
    await handIn(lesson);
    await click('Finish / change pupil', shown('tetris-dialog', lesson));
    expect(all('input', shown('tetris-dialog', lesson))).to.eql([]);
    await click('Correct the name', lesson);
    await enterName('Anna Berg', shown('tetris-dialog', lesson));
    await pressKeys('Enter');
    expect([isLocked(lesson), all('tetris-dialog', lesson)]).to.eql([true, []]);
    await enterName('Anna Berg', lesson);
    for (const name of ['Finish / change pupil', 'Delete my work', 'Yes']) await click(name, lesson);
    expect(fieldOf(lesson).value).to.equal('');
    expect(Object.keys(localStorage).filter((name) => name.includes(lesson.storage))).to.eql([]);
  });

  it('without a name are locked by "Not mine" in Finish, and stay without one', async () => {
    const lesson = await lessonOf(null, 'first');
    await click(/^Tasks/, lesson);
    await click('Finish / change pupil', shown('tetris-dialog', lesson));
    await click('Not mine', lesson);
    expect(isLocked(lesson)).to.equal(true);
    await click('That is mine', lesson);
    expect(fieldOf(lesson).value).to.equal('first');
  });

  it('ask for a name above the answer from the next task on, and fit a phone in German', async () => {
    let lesson = await lessonOf(null, 'c');
    const isAbove = () => boxOf(shown('[part~=work]', lesson)).top < boxOf(fieldOf(lesson)).top;
    expect(isAbove()).to.equal(false);
    await click('Next task', lesson);
    expect(isAbove()).to.equal(true);
    await enterName('Anna', lesson);
    lesson = await newTab(lesson);
    await enterName('Ben', lesson);
    lesson.send({ type: 'configure', settings: { lang: 'de' } });
    lesson.style.width = '359px';
    await rendered();
    const [text, ...buttons] = shown('[part~=work]', lesson).children;
    for (const button of buttons) {
      expect(boxOf(button).top).to.be.at.least(boxOf(text).bottom);
      expect(button.scrollWidth).to.be.at.most(button.clientWidth);
    }
  });

  it('are locked after 20 minutes without input, with any dialog', async () => {
    const lesson = await lessonOf('Anna', 'c');
    passTime(19 * MINUTE);
    await click(/^Tasks/, lesson);
    passTime(19 * MINUTE);
    await rendered();
    expect(isLocked(lesson)).to.equal(false);
    passTime(MINUTE);
    await rendered();
    expect([isLocked(lesson), all('tetris-dialog', lesson)]).to.eql([true, []]);
  });

  it('leave no timer behind when the lesson is removed or renamed, and still lock in time', async () => {
    const lesson = await lessonOf('Anna', 'c');
    const { parentNode } = lesson;
    lesson.setAttribute('name', 'other');
    await rendered();
    passTime(MINUTE);
    expect(setTimeout.clock.countTimers()).to.equal(0);
    lesson.removeAttribute('name');
    await rendered();
    lesson.remove();
    passTime(MINUTE);
    expect(setTimeout.clock.countTimers()).to.equal(0);
    parentNode.append(lesson);
    await rendered();
    expect(fieldOf(lesson).value).to.equal('c');
    passTime(20 * MINUTE);
    await until(() => isLocked(lesson));
  });

  it('can be handed in where storage is denied, and the pupil is told', async () => {
    for (const method of ['getItem', 'setItem'])
      sinon.stub(Storage.prototype, method).throws(new DOMException('', 'SecurityError'));
    const lesson = await lessonOf(null, 'cat');
    passTime(30 * MINUTE);
    expect(partText('warning', lesson)).to.include('cannot be saved');
    expect(JSON.parse(await handIn(lesson, 'Anna')).results[0].answer).to.equal('cat');
  });

  it('follow what is typed in a second copy of the lesson', async () => {
    const one = await lessonOf(null, 'c');
    const other = await mountLesson(CAT + DOG + DROP, { storage: one.storage });
    fieldOf(one).focus();
    await pressKeys('End', 'a');
    passTime(500);
    await rendered();
    expect(fieldOf(other).value).to.equal('ca');
  });
});

describe('going on from a hand-in', () => {
  beforeEach(() => void stopClock());

  async function atHome() {
    const school = await lessonOf('Anna', 'cat');
    const file = await handIn(school);
    school.remove();
    return [file, await mountLesson(CAT + DOG + DROP, { storage: freshStorage() })];
  }

  const shows = (text, lesson) => until(() => textOf(lesson).includes(text), text);

  it('takes a dropped file, and asks before it replaces a newer answer', async () => {
    const [file, lesson] = await atHome();
    passTime(MINUTE);
    await answer(lesson, 'cow');
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([file], 'own.json', { type: 'application/json' }));
    const event = new Event('drop', { bubbles: true, composed: true, cancelable: true });
    fieldOf(lesson).dispatchEvent(Object.assign(event, { dataTransfer }));
    await shows('Is it yours?', lesson);
    await click('That is mine', lesson);
    await shows('Cat: newer on this computer', lesson);
    expect([fieldOf(lesson).value, lesson.progress.solved]).to.eql(['cow', 0]);
    await click('Those in the file', lesson);
    await shows('Your work is here: 1 of 3 solved.', lesson);
    await pressKeys('Enter');
    expect([fieldOf(lesson).value, all('tetris-dialog', lesson)]).to.eql(['cat', []]);
  });

  it('gives each result to its own task if the page moves the tasks during a question', async () => {
    const [file, lesson] = await atHome();
    await answer(lesson, 'cow');
    await click(/^Tasks/, lesson);
    await click('Go on from my hand-in', shown('tetris-dialog', lesson));
    pickFile(lesson, file, 'own.json');
    await shows('Is it yours?', lesson);
    lesson.append(lesson.firstElementChild);
    await settled();
    await shows('Is it yours?', lesson);
    await click('That is mine', lesson);
    await click('Those in the file', lesson);
    expect(lesson.progress.tasks.filter(({ solved }) => solved).map(({ label }) => label)).to.eql(['Cat']);
  });

  it('keeps a classmate’s work without a name apart', async () => {
    const [file, lesson] = await atHome();
    await click('Next task', lesson);
    await answer(lesson, 'dog');
    await click(/^Tasks/, lesson);
    await click('Go on from my hand-in', shown('tetris-dialog', lesson));
    pickFile(lesson, file, 'own.json');
    await shows('Is it yours?', lesson);
    passTime(MINUTE);
    await click('Not mine', lesson);
    await shows('Your work is here: 1 of 3 solved.', lesson);
    await pressKeys('Enter');
    expect([fieldOf(lesson).value, all('tetris-dialog', lesson)]).to.eql(['cat', []]);
    const later = await newTab(lesson);
    await click('That is mine', later);
    expect([fieldOf(later).value, later.progress.solved]).to.eql(['dog', 1]);
  });

  it('brings the code and the replays to a platform’s other computer', async () => {
    const account = new Account();
    const school = await platform.attend(account, { tasks: DROP + CAT });
    await platform.solve(school, 0);
    school.send({ type: 'task', index: 1 });
    await until(() => fieldOf(school));
    await answer(school, 'cat');
    const long = 'It is too long for the platform. '.repeat(1000);
    await answer(school, long);
    const file = await platform.handIn(school, 'Anna');
    await platform.leave(school);
    await platform.changeComputer();
    passTime(MINUTE);

    const lesson = await platform.attend(account, { tasks: DROP + CAT });
    expect((await until(() => fieldOf(lesson))).value).to.not.equal(long);
    await click(/^Tasks/, lesson);
    await click('Go on from my hand-in', shown('tetris-dialog', lesson));
    pickFile(lesson, JSON.stringify(file), 'own.json');
    await click('Go on', lesson);
    expect(fieldOf(lesson).value).to.equal(long);
    expect((await platform.handIn(lesson, 'Anna')).results).to.eql(file.results);
    await platform.leave(lesson);
  });

  it('says why a file is refused, and changes nothing', async () => {
    const [file, lesson] = await atHome();
    await answer(lesson, 'cow');
    await enterName('Ben', lesson);
    await click(/^Tasks/, lesson);
    await click('Go on from my hand-in', shown('tetris-dialog', lesson));
    const other = { ...JSON.parse(file), lesson: { name: '', label: 'Week 9' }, results: [] };
    for (const [content, text] of [
      [file, 'This file is by Anna, but the work of Ben is open here.'],
      [file, 'choose “Finish / change pupil” and go on as Anna.'],
      [JSON.stringify(other), 'another lesson: “Week 9”'],
      ['{}', 'not a pupil’s hand-in'],
      [' '.repeat(10_000_001), '10 MB'],
      [new Uint8Array([...new TextEncoder().encode('{"a":"'), 0xe4, 0x22, 0x7d]), 'UTF-8'],
    ]) {
      pickFile(lesson, content, 'file.json');
      await shows(text, lesson);
    }
    expect([fieldOf(lesson).value, lesson.progress.solved]).to.eql(['cow', 0]);
  });
});
