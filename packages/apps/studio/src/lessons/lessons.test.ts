import sinon from 'sinon';
import { all, eventually, expect, shown, textOf, until } from '../../../../../test/harness/index.js';
import { denyStorage, recordsOf } from '../../../../shared/store/test/raw.js';
import { closeTab } from '../../test/storage.js';
import {
  cell,
  DRAFT_KEY,
  drawn,
  field,
  fill,
  GAP,
  handedOut,
  storedTitles,
  mountStudio,
  notice,
  press,
  reopen,
  saved,
  studioWith,
  titles,
} from '../../test/writing.js';
import { writeStudio } from '../storage/index.js';

const DATABASE = 'tetris-elements/studio/work';

const fixture = async (name) => (await fetch(`/packages/apps/studio/test/${name}`)).text();
const refuseWrites = () =>
  sinon.stub(IDBObjectStore.prototype, 'put').throws(new DOMException('', 'QuotaExceededError'));
const inRow = (title, name) =>
  all(
    'button',
    all('.lessons li').find((row) => textOf(row).startsWith(title)),
  ).find((button) => (button.ariaLabel ?? textOf(button)).startsWith(name));

/** With nothing in the journal or the tab, so that the database alone has to have it. */
async function nextDay(studio) {
  await saved();
  localStorage.clear();
  closeTab();
  return reopen(studio);
}

async function beginLesson(title) {
  await press('New lesson');
  await fill(field('lesson'), title);
  await press(/^Add a tournament/);
}

describe('a teacher’s lessons', () => {
  it('are all kept as they were typed, valid or not, and each has its own undo', async () => {
    const studio = await studioWith([GAP]);
    await press(cell(1, 2));
    await fill(field('queue'), 'i, q');
    await beginLesson('Week 2');
    for (let step = 0; step < 3; step++) await press('Undo');
    expect([field('lesson').value, titles()]).to.eql(['', []]);
    await press('Redo');
    await nextDay(studio);
    expect([field('lesson').value, await storedTitles()]).to.eql(['Week 2', ['Week 2', 'Week 1']]);
    await press(/^Your lessons/);
    await press(/^Week 1 1 task, 1 unfinished/);
    expect([drawn(), field('queue').value]).to.eql(['X........./XXX....XXX', 'i, q']);
  });

  it('come back after a reload at the same tab, lesson and task', async () => {
    const studio = await studioWith([GAP, GAP]);
    await beginLesson('Week 2');
    await press(/^Your lessons/);
    await press(inRow('Week 1', 'Week 1'));
    await press(all('nav li button')[1]);
    await press(shown('#results-tab'));
    await reopen(studio);
    const { lesson, lessons } = shown('tetris-studio-results');
    expect([lesson.label, lessons.map(({ label }) => label)]).to.eql(['Week 1', ['Week 1', 'Week 2']]);
    await press(shown('#write-tab'));
    expect(textOf(shown('#task'))).to.equal('Task 2');
    await press(shown('#results-tab'));
    expect(shown('tetris-studio-results').lessons).to.equal(lessons);
  });

  it('leave the choice of the tab to the address', async () => {
    history.replaceState(null, '', '#handout');
    await mountStudio();
    expect(shown('tetris-studio-handout')).to.exist;
    location.replace('#results');
    await until(() => shown('tetris-studio-results'));
  });

  it('keep their name under a new title, and a copy gets another', async () => {
    await studioWith([GAP, GAP]);
    await fill(field('queue'), '?');
    await fill(field('lesson'), 'Gaps');
    await press(/^Your lessons/);
    await press('Copy as a new lesson');
    expect([field('lesson').value, field('queue').value]).to.eql(['Copy of Gaps', '?']);
    await press('Delete task');
    await press('Delete task');
    await press(shown('#results-tab'));
    const [copy, original] = shown('tetris-studio-results').lessons;
    expect([original.name, original.tasks.length, copy.tasks.length]).to.eql(['w1', 1, 0]);
    expect(copy.name).to.match(/^lesson-\w{12}$/);
  });

  it('are deleted only after a question, and for good', async () => {
    const studio = await studioWith([GAP]);
    await beginLesson('Week 2');
    await press(/^Your lessons/);
    for (const answer of ['No', 'Yes']) {
      await press(inRow('Week 2', 'Delete lesson'));
      expect(textOf(all('tetris-dialog')[0])).to.include('“Week 2” is deleted');
      await press(answer);
    }
    expect(field('lesson').value).to.equal('Week 1');
    await saved();
    await reopen(studio);
    expect(await storedTitles()).to.eql(['Week 1']);
  });

  it('keep a pass mark, and give no SCORM zip while it is mistyped', async () => {
    const studio = await studioWith([GAP]);
    await handedOut();
    await fill(field('passMark'), '101');
    expect([field('passMark').ariaInvalid, shown('.scorm button').disabled]).to.eql(['true', true]);
    await fill(field('passMark'), '60 %');
    await nextDay(studio);
    expect((await handedOut()).passMark).to.equal(60);
  });

  it('lose nothing if the tab closes before the database has it', async () => {
    const studio = await studioWith([GAP]);
    const put = refuseWrites();
    await fill(field('label'), 'Last words');
    studio.remove();
    await saved();
    put.restore();
    closeTab();
    await nextDay(await mountStudio());
    expect([titles(), await storedTitles()]).to.eql([['Last words'], ['Week 1']]);
  });

  it('open whole from the database of version 1, beside a damaged record that is left alone', async () => {
    const { lessons } = JSON.parse(await fixture('lessons-v1.json'));
    await writeStudio((tables) => tables.lessons.bulkPut([...lessons, { id: 'damaged', draft: 7 }]));
    await mountStudio();
    expect([titles(), await storedTitles()]).to.eql([['Turnier', 'Unfertig', 'Revanche'], ['Woche 2']]);
    expect(field('queue').value).to.equal('T, Q');
    await press('Delete task');
    const { passMark, tasks } = await handedOut();
    expect([passMark, ...tasks.flatMap(({ minScore, copy }) => [minScore, copy])]).to.eql([
      60, 500, 2, 500, 1,
    ]);
    await saved();
    expect(await recordsOf(DATABASE, 'lessons')).to.have.length(2);
  });

  it('open from the journal of version 1, which is then emptied', async () => {
    const [record] = JSON.parse(await fixture('lessons-v1.json')).lessons;
    const key = `tetris-elements/studio/unsaved-1/${record.series}`;
    localStorage.setItem(key, JSON.stringify(record));
    await mountStudio();
    expect(titles()).to.eql(['Turnier', 'Unfertig', 'Revanche']);
    for (const task of record.draft.tasks)
      Object.assign(task, { chapter: '', bag: '', linePoints: '', fallTimes: '' });
    const { draft, ...rest } = record;
    const stored = { ...rest, version: 2, lesson: draft };
    expect([localStorage.getItem(key), await recordsOf(DATABASE, 'lessons')]).to.eql([null, [stored]]);
  });

  describe('from the studio that kept only one', () => {
    it('open whole, and move into the database once, even if two tabs start together', async () => {
      localStorage.setItem(DRAFT_KEY, await fixture('draft-v1.json'));
      const [first, second] = await Promise.all([mountStudio(), mountStudio()]);
      first.remove();
      expect(localStorage.getItem(DRAFT_KEY)).to.equal(null);
      await nextDay(second);
      expect([titles(), await storedTitles()]).to.eql([['Eine Zeile', 'Unfertig', 'Turnier'], ['Woche 1']]);
      expect([drawn(), field('queue').value]).to.eql(['XXX......./XXXXXXXXXX', 'T, Q']);
      const { name, label, tasks } = await handedOut();
      expect([name, label]).to.eql(['lesson-k3x9a0q7bd', 'Woche 1']);
      expect(tasks[0]).to.deep.include({ ...GAP, label: 'Eine Zeile', text: 'Fülle die Lücke.' });
      expect(tasks[1]).to.include({ rules: 'modern', mode: 'sprint', startLevel: 3, seed: '7b' });
    });

    it('lose only a value that is damaged, and stay where they are while the database refuses them', async () => {
      const damaged = (await fixture('draft-v1.json'))
        .replace('"LLL......."', '7')
        .replace('"selected": 1', '"selected": 1.5');
      localStorage.setItem(DRAFT_KEY, damaged);
      refuseWrites();
      await mountStudio();
      expect([titles().length, drawn()]).to.eql([3, 'XXX....XXX']);
      expect(localStorage.getItem(DRAFT_KEY)).to.equal(damaged);
    });
  });

  describe('in two tabs', () => {
    const inTab = (studio, name) => shown(`[name=${name}]`, studio);
    const twoTabs = async () => [await studioWith([GAP]), await mountStudio()];

    it('show each other’s changes, and stay one lesson', async () => {
      const [first, second] = await twoTabs();
      await fill(inTab(first, 'label'), 'One');
      await eventually(() => expect(inTab(second, 'label').value).to.equal('One'));
      await fill(inTab(second, 'text'), 'Two');
      await eventually(() => expect(inTab(first, 'text').value).to.equal('Two'));
      second.remove();
      expect([titles(), await storedTitles()]).to.eql([['One'], ['Week 1']]);
    });

    it('are both kept if they change one lesson at the same moment', async () => {
      const [first, second] = await twoTabs();
      await Promise.all([fill(inTab(first, 'lesson'), 'Mine'), fill(inTab(second, 'lesson'), 'Yours')]);
      await eventually(() => expect(notice()).to.include('Both versions are now under “Your lessons”.'));
      await fill(inTab(first, 'lesson'), `${inTab(first, 'lesson').value}!`);
      await fill(inTab(second, 'lesson'), `${inTab(second, 'lesson').value}!`);
      first.remove();
      await nextDay(second);
      expect(await storedTitles()).to.have.members(['Mine!', 'Yours!']);
    });

    it('stay open in one when the other begins a new one or deletes them', async () => {
      const [first, second] = await twoTabs();
      await press(shown('#new', second));
      await press(shown('#lessons', second));
      await press('Delete lesson');
      await press('Yes');
      await saved();
      second.remove();
      await eventually(() => expect(notice()).to.include('deleted in another tab'));
      await fill(field('label'), 'Still needed');
      await nextDay(first);
      expect(titles()).to.eql(['Still needed']);
    });
  });

  describe('where storage fails', () => {
    const mayClose = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));

    it('go on with a warning while it is full, and are stored once there is room', async () => {
      const studio = await studioWith([GAP]);
      const stubs = [refuseWrites(), sinon.stub(Storage.prototype, 'setItem').throws()];
      await fill(field('label'), 'Unkept');
      await saved();
      expect([titles(), mayClose()]).to.eql([['Unkept'], false]);
      expect(notice()).to.match(/^The storage is full\. This browser does not keep your work\./);
      for (const stub of stubs) stub.restore();
      await fill(field('text'), 'Kept');
      await saved();
      expect([notice(), mayClose()]).to.eql(['', true]);
      await nextDay(studio);
      expect([field('label').value, field('text').value]).to.eql(['Unkept', 'Kept']);
    });

    it('say from the start that it is denied, and can still be written and changed between', async () => {
      denyStorage();
      await mountStudio();
      expect(notice()).to.include('does not allow this page to store anything');
      await beginLesson('Week 1');
      await beginLesson('Week 2');
      await saved();
      expect(await storedTitles()).to.have.members(['Week 1', 'Week 2']);
    });
  });
});
