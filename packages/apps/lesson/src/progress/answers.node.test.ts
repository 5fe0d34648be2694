import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import sinon from 'sinon';
import { HAND_IN_FILE_LIMIT, readHandIn, readTask, setupOfTask, writeReplay } from '@tetris-elements/formats';
import { play } from '../../../../core/engine/test/player.js';
import { forAll } from '../../../../core/engine/test/random-play.js';
import { newComputer, newSession, removeComputer } from '../../test/computer.js';
import { makeHandIn, withinLimit } from '../hand-in/hand-in.js';
import { checkHandIn, conflictsOf, mergeHandIn } from '../hand-in/open-hand-in.js';
import { defineTaskKind } from '../kinds/index.js';
import { registry } from '../kinds/registry.js';
import { LocalStore } from './local-store.js';
import { memoryStore } from './progress-store.js';
import { Progress } from './progress.js';

const [MINUTE, DAY] = [60_000, 86_400_000];
const word = (label, theWord) => readTask({ kind: 'word', label, theWord }).value;
const [CAT, DOG] = [word('Cat', 'cat'), word('Dog', 'dog')];
const oneRow = (startBoard) => readTask({ startBoard, queue: 'I', goalLines: 1, pieceLimit: 1 }).value;
const [DROP, LEFT] = ['XXX....XXX', 'XX....XXXX'].map(oneRow);

defineTaskKind('word', {
  fields: ['theWord'],
  element: 'word-answer',
  read: ({ theWord }) => ({ ok: true, value: theWord }),
  judge: (theWord, answer) => ({ solved: answer === theWord }),
});

let clock;

function useClockAndComputer() {
  beforeEach(() => {
    newComputer();
    clock = sinon.useFakeTimers({ now: 400 * DAY, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  });
  afterEach(() => {
    sinon.restore();
    removeComputer();
  });
}

/** Loads the lesson in the present tab. */
function open(tasks = [CAT, DOG, DROP], { label = 'Week 1', store = new LocalStore('default', label) } = {}) {
  const progress = new Progress(store);
  progress.setLesson({ name: '', label, tasks });
  return progress;
}

function signIn(name, ...lesson) {
  newSession();
  const progress = open(...lesson);
  progress.pupils.begin(name);
  progress.load();
  return progress;
}

function answer(progress, index, text) {
  progress.goTo(index);
  progress.saveDraft(text);
  progress.recordAnswer(text, text === progress.task.fields.theWord);
}

function drop(progress, index) {
  progress.goTo(index);
  const player = play(setupOfTask(progress.task));
  player.tap('hard-drop');
  const replay = writeReplay(player.round);
  progress.count('attempts');
  progress.recordResult({ ...replay.result, assisted: false }, replay);
}

const draftsOf = ({ results }) => results.map(({ draft }) => draft?.text);
const solvedOf = ({ results }) => results.map(({ solved }) => solved);

describe('a draft', () => {
  useClockAndComputer();

  it('outlasts a reload, beside the answer that solved the task', () => {
    const tab = open();
    for (const text of ['cat', 'cow']) answer(tab, 0, text);
    tab.saveDraft('');
    expect(open().record).to.include({ solved: true, answer: 'cat', attempts: 2 });
    expect(open().draft).to.equal('');
  });

  it('is kept when a starter replaces it, also twice, but is not handed in', () => {
    const tab = open();
    for (const text of ['first', 'second']) {
      tab.saveDraft(text);
      tab.saveDraft('starter', 'preset');
    }
    expect(JSON.stringify(makeHandIn('Anna', tab))).to.not.include('first');
    const texts = [1, 2, 3].map(() => {
      const later = open();
      later.saveDraft(later.record.draft.replaced[0], 'back');
      return later.draft;
    });
    expect(texts).to.eql(['second', 'first', 'second']);
  });

  it('touches no other task’s item for a key press', () => {
    const tab = open([...Array(200).keys()].map((index) => word(`${index}`, `${index}`)));
    for (const index of [0, 1, 199]) answer(tab, index, 'a');
    const spies = ['getItem', 'setItem'].map((name) => sinon.spy(Object.getPrototypeOf(localStorage), name));
    tab.saveDraft('ab');
    const tasks = spies.flatMap(({ args }) => args.flatMap(([name]) => name.match(/task\/.*/) ?? []));
    expect(tasks).to.eql([`task/${tab.key}`, `task/${tab.key}`]);
  });

  it('does not undo what another tab has solved in that task', () => {
    const [one, other] = [open(), open()];
    one.saveDraft('c');
    answer(other, 0, 'cat');
    one.saveDraft('co');
    expect([open().draft, open().record.answer, open().solved]).to.eql(['co', 'cat', 1]);
  });

  it('goes to the corrected task without the success, and is deleted with it', () => {
    const tab = open([CAT]);
    answer(tab, 0, 'cat');
    const { work } = makeHandIn('Anna', tab);
    expect(open([word('Other', 'puss')]).draft).to.equal(null);
    const corrected = open([word('Cat', 'puss')]);
    expect([corrected.draft, corrected.solved, corrected.work]).to.eql(['cat', 0, work]);
    corrected.saveDraft('pus');
    expect(open([word('Cat', 'kitten')]).draft).to.equal('pus');
    corrected.clear();
    expect([corrected.draft, Object.keys(localStorage)]).to.eql([null, []]);
  });

  it('stays in a tab while storage is full, however long that is idle, and is stored once there is room', () => {
    const tab = open();
    tab.saveDraft('c');
    localStorage.setFull(true);
    tab.saveDraft('ca');
    clock.tick(DAY);
    tab.load();
    expect([tab.isStored, draftsOf(makeHandIn('Anna', tab))[0]]).to.eql([false, 'ca']);
    localStorage.setFull(false);
    tab.saveDraft('cat');
    expect([tab.isStored, open().draft]).to.eql([true, 'cat']);
  });

  it('is read as version 3 stored it', () => {
    const items = JSON.parse(readFileSync(new URL('../../test/progress-v3.json', import.meta.url), 'utf8'));
    for (const [name, item] of Object.entries(items)) localStorage.setItem(name, JSON.stringify(item));
    const first = signIn('Schülerin 1');
    expect([draftsOf(first), solvedOf(first)]).to.eql([
      ['cow', undefined, undefined],
      [true, false, true],
    ]);
    expect([first.recordAt(0).answer, first.work.pupil]).to.eql(['cat', 'Schülerin 1']);
    expect(signIn('Schüler 2').draft).to.equal('do');
  });
});

describe('a shared computer', () => {
  useClockAndComputer();

  it('gives each pupil their own last text and nobody else’s, whatever happens in between', () => {
    const steps = fc.array(
      fc.tuple(fc.constantFrom('type', 'type', 'reload', 'tab', 'finish', 'idle', 'delete'), fc.nat(2)),
      { maxLength: 30, size: 'max' },
    );
    forAll(100, [steps], (list) => {
      newComputer();
      const texts = new Map();
      let name = 'pupil 0';
      let tab = open();
      tab.pupils.setName(name);
      for (const [count, [step, next]] of list.entries()) {
        if (step === 'type') tab.saveDraft(texts.set(name, `${count}`).get(name));
        else if (step === 'reload') tab = open();
        else {
          if (step === 'tab') tab = newSession() && open();
          else if (step === 'finish') tab.finish();
          else if (step === 'idle') clock.tick(20 * MINUTE);
          else tab.clear();
          if (step === 'delete') texts.delete(name);
          tab.load();
          expect([tab.isLocked, tab.draft]).to.eql([texts.size > 0, null]);
          name = `pupil ${next}`;
          tab.pupils.begin(count % 2 ? name : name.toUpperCase());
          tab.load();
        }
        expect(tab.draft).to.equal(texts.get(name) ?? null);
      }
    });
  });

  it('records nothing that arrives after another tab has finished', () => {
    const session = newSession();
    const first = open();
    first.saveDraft('c');
    first.pupils.setName('Anna');
    signIn('Anna').finish();
    newSession(session);
    const { generation } = first;
    first.saveDraft('late');
    first.recordAnswer('cat', true);
    expect([first.isLocked, first.generation > generation]).to.eql([true, true]);
    expect(signIn('Anna').record).to.include({ solved: false }).and.nested.include({ 'draft.text': 'c' });
  });

  it('locks sooner after a hand-in, unless the pupil works on, and opens only by its own name', () => {
    const tab = signIn('Anna');
    const isLockedSoon = () => clock.tick(3 * MINUTE) && open().isLocked;
    tab.saveDraft('c');
    makeHandIn('Anna Berg', tab);
    tab.saveDraft('ca');
    expect(isLockedSoon()).to.equal(false);
    makeHandIn('Anna Berg', tab);
    expect(isLockedSoon()).to.equal(true);
    expect(['anna', 'Anna  Berg', 'Berg'].map((name) => signIn(name).draft)).to.eql(['ca', null, null]);
  });

  it('does not give one name to two works', () => {
    signIn('Anna').saveDraft('first');
    const second = signIn('Ben');
    second.saveDraft('second');
    expect(second.pupils.setName('anna')).to.equal(false);
    makeHandIn('Anna', second);
    expect(signIn('Anna').draft).to.equal('first');
  });

  it('asks nothing while only rounds were played, and keeps them when the lesson gains an answer', () => {
    drop(open([DROP]), 0);
    newSession();
    expect(solvedOf(open())).to.eql([false, false, true]);
  });

  it('deletes work only when storage is full, the oldest first, and none of the last 90 days', () => {
    const long = 'x'.repeat(10_000);
    const names = ['oldest', 'old', 'recent'];
    for (const name of names) {
      signIn(name).saveDraft(long);
      clock.tick(50 * DAY);
    }
    const left = () => open().pupils.works.map(({ name }) => name);
    localStorage.setLimit(35_000);
    const tab = signIn('new', [CAT], { label: 'Week 2' });
    tab.saveDraft('x');
    expect(left()).to.have.members(names);
    tab.saveDraft(long);
    expect([tab.isStored, left()]).to.eql([true, ['recent', 'old']]);
    tab.saveDraft(long.repeat(4));
    expect([tab.isStored, left()]).to.eql([false, ['recent']]);
    clock.tick(100 * DAY);
    signIn('recent').saveDraft(long.repeat(4));
    expect(signIn('recent').draft).to.equal(long);
  });
});

describe('a hand-in', () => {
  useClockAndComputer();

  const check = (file, progress) =>
    checkHandIn(new Blob([JSON.stringify(file)]), progress, { signal: new AbortController().signal });

  async function goOn(file, progress, choice = 'newer') {
    const checked = await check(file, progress);
    mergeHandIn(checked, progress, choice);
    return checked;
  }

  function fileFromSchool() {
    const tab = open();
    answer(tab, 0, 'cat');
    answer(tab, 1, 'do');
    drop(tab, 2);
    const file = JSON.parse(JSON.stringify(makeHandIn('Anna', tab)));
    newComputer();
    return file;
  }

  it('brings all of the work to another computer, with its id and name', async () => {
    const file = fileFromSchool();
    const home = open();
    home.count('hints');
    await goOn(file, home);
    const { results, work } = JSON.parse(JSON.stringify(makeHandIn('Ben', signIn('Anna'))));
    expect([results, work]).to.eql([[{ ...file.results[0], hints: 1 }, ...file.results.slice(1)], file.work]);
  });

  it('gains nothing by being edited', async () => {
    const file = fileFromSchool();
    const tab = open([CAT, DOG, DROP, LEFT]);
    file.results[0].answer = undefined;
    file.results[1].solved = true;
    file.results[3] = { ...structuredClone(file.results[2]), task: tab.results[3].task };
    file.results[2].replay.result.score++;
    expect((await goOn(file, tab)).unconfirmed).to.eql([0, 1, 2, 3]);
    expect([tab.solved, tab.recordAt(1).draft.text]).to.eql([0, 'do']);
  });

  it('solves nothing by an undecided judgement', async () => {
    const file = fileFromSchool();
    sinon.stub(registry.kinds.get('word'), 'judge').returns({ solved: true, isUndecided: true });
    expect((await goOn(file, open())).unconfirmed).to.eql([0]);
  });

  it('names the texts that differ, keeps those that the pupil chooses, and unsolves nothing', async () => {
    const file = fileFromSchool();
    const expected = { newer: ['cat', 'dog'], here: ['c', 'dog'], file: ['cat', 'do'] };
    for (const [choice, drafts] of Object.entries(expected)) {
      newComputer();
      clock.setSystemTime(399 * DAY);
      answer(open(), 0, 'c');
      newSession();
      clock.setSystemTime(401 * DAY);
      const tab = open();
      tab.pupils.open(tab.pupils.works[0]);
      answer(tab, 1, 'dog');
      const conflicts = conflictsOf(await check(file, tab), tab);
      expect(conflicts.map(({ isNewerHere }) => isNewerHere)).to.eql([false, true]);
      await goOn(file, tab, choice);
      expect([draftsOf(open()).slice(0, 2), open().solved]).to.eql([drafts, 3]);
    }
  });

  it('brings the answer to a task that has been corrected since', async () => {
    const file = fileFromSchool();
    const tab = open([word('Cat', 'puss')]);
    await goOn(file, tab);
    expect([tab.draft, tab.solved]).to.eql(['cat', 0]);
  });

  it('is refused by another lesson that shares a task, and beside another pupil’s work', async () => {
    const file = fileFromSchool();
    expect(await check(file, open([CAT], { label: 'Week 2' }))).to.eql({
      problem: 'other-lesson',
      name: 'Week 1',
    });
    const tab = signIn('Ben');
    expect((await check(file, tab)).problem).to.equal('other-pupil');
    tab.saveDraft('c');
    expect(await check({ ...file, pupil: 'Ben' }, tab)).to.eql({ problem: 'other-pupil', name: 'Anna' });
  });

  it('must be the pupil’s own on a platform, where no replay solves a task', async () => {
    const file = fileFromSchool();
    const account = (pupil) => {
      const { read, write } = memoryStore();
      return open(undefined, { store: { read: () => ({ ...read(), work: { id: 'id', pupil } }), write } });
    };
    expect((await check(file, account('Ben Berg'))).problem).to.equal('other-pupil');
    const own = account('Anna Berg');
    await goOn(file, own);
    expect(solvedOf(own)).to.eql([true, false, false]);
  });

  it('is opened in versions 1 and 2', async () => {
    const school = open([DROP]);
    drop(school, 0);
    const file = makeHandIn('Anna', school);
    for (const version of [1, 2]) {
      newComputer();
      await goOn({ ...file, version }, open([DROP]));
      expect([open([DROP]).solved, open([DROP]).work.pupil]).to.eql([1, 'Anna']);
    }
  });

  it('fits the reader’s limit, and gives up drafts before solutions', () => {
    const text = 'ä'.repeat(100_000);
    const whole = fileFromSchool();
    const resultOf = (draft) => ({ ...whole.results[0], answer: text, draft: { text: draft, changedAt: 1 } });
    whole.results = [resultOf(text), ...Array(39).fill(resultOf(text.slice(1)))];
    const { handIn, shortened } = withinLimit(whole);
    expect(Buffer.byteLength(JSON.stringify(handIn))).to.be.within(
      HAND_IN_FILE_LIMIT - 201_000,
      HAND_IN_FILE_LIMIT - 1,
    );
    const { results } = readHandIn(JSON.parse(JSON.stringify(handIn))).value;
    expect(results.filter(({ answer }) => answer === text)).to.have.length(40);
    expect([0, ...shortened]).to.eql(results.flatMap(({ draft }, index) => (draft ? [] : index)));
  });
});
