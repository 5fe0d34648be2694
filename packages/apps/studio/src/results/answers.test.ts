import sinon from 'sinon';
import { all, click, eventually, expect, shown, textOf } from '../../../../../test/harness/index.js';
import { answered, drafted, judging, wordsLesson } from '../../test/results-answers.js';
import { handIn, handInJson, lessonOf, moodleZip, worksheet } from '../../test/results-class.js';
import {
  checked,
  dialogText,
  drag,
  drop,
  footOf,
  markAt,
  mountResults,
  reloaded,
  tableOf,
} from '../../test/results-tab.js';
import { closeTab, forgetStudioData } from '../../test/storage.js';
import { catchDownloads, mountTab } from '../../test/tab.js';

const lesson = wordsLesson();
const marksOf = (tab) => tableOf(tab).map((row) => row[2]);
const buttonOf = (tab, text) => all('button', tab).find((button) => textOf(button) === text);
const shownAnswer = (tab) => textOf(all('test-words', tab)[0]);
const filesOf = (records, of = lesson) => records.map((record, at) => handIn(`P${at}`, of, [record]));
const realFrame = requestAnimationFrame;
const twoFrames = () => new Promise((resolve) => realFrame(() => realFrame(resolve)));
const TIMED_OUT = { solved: false, isTimedOut: true };

async function withClass(records, of = lesson) {
  const tab = await mountResults(of);
  await drop(tab, ...filesOf(records, of));
  return tab;
}

describe('answers in the table of results', () => {
  beforeEach(async () => {
    Object.assign(judging, { texts: [], instead: undefined });
    await forgetStudioData();
  });

  it('get their marks from a new judgement, and never from the claim', async () => {
    const cases = [
      [answered('a b'), 'Solved'],
      [answered('a'), 'Fails further cases'],
      [answered('x'), 'Mismatch'],
      [answered('x', { solved: false }), 'Not solved'],
      [answered('a b', { solved: false }), 'Solved'],
      [drafted('b a'), 'Solved'],
      [answered('a', drafted('a b')), 'Solved'],
      [answered('a b', drafted('x')), 'Solved'],
      [drafted('x'), 'Not solved'],
      [drafted('start'), 'Not tried'],
      [answered(undefined, drafted('x')), 'Solved, no answer'],
      [answered(undefined, drafted('a')), 'Fails further cases'],
    ];
    const tab = await withClass(cases.map(([record]) => record));
    expect(marksOf(tab)).to.eql(cases.map(([, mark]) => mark));
    expect(footOf(tab)[2]).to.equal('5 +1?');
    // Equal answers are judged once, and on the further cases only if they solve the task.
    expect(judging.texts.toSorted()).to.eql(['a', 'a', 'a b', 'a b', 'b a', 'b a', 'x']);
  });

  it('count the best of several hand-ins', async () => {
    const tab = await mountResults(lesson);
    const file = (record, at) => handIn('Anna', lesson, [record], { at, id: 'w', fileName: `${at}.json` });
    await drop(tab, file(answered('a b'), '09:00'), file(answered('a'), '10:00'));
    expect(marksOf(tab)).to.eql(['Solved']);
  });

  it('are judged by the present task after the teacher has corrected it', async () => {
    const tab = await withClass([answered('a b'), answered('c b'), answered(undefined)]);
    tab.lesson = wordsLesson({ words: 'c' });
    await checked(tab);
    expect(tableOf(tab)).to.eql([
      ['P0', '0', 'Not solved'],
      ['P1', '1', 'Solved'],
      ['P2', '0', 'Not in the file'],
    ]);
  });

  it('are not checked if the kind is unknown, cannot decide or throws', async () => {
    const unknown = lessonOf([{ kind: 'essay', topic: 'x' }]);
    const first = await withClass([answered('<img src=x>')], unknown);
    expect(tableOf(first)).to.eql([['P0 Not checked: 1', '0 +1?', 'Not checked']]);
    await click(markAt(first, 0, 0));
    expect(textOf(all('pre', first)[0])).to.equal('<img src=x>');
    first.remove();
    await forgetStudioData();

    judging.instead = (text) => (text === 'a' ? { isUndecided: true } : Promise.reject(new Error('No')));
    const tab = await withClass([answered('a'), answered('a b')]);
    expect(marksOf(tab)).to.eql(['Not checked', 'Not checked']);
    judging.instead = undefined;
    await click(markAt(tab, 1, 0));
    await click('Check again');
    await checked(tab);
    expect(marksOf(tab)).to.eql(['Not checked', 'Solved']);
  });

  it('are shown without a judgement if the kind throws, because its element knows only its own', async () => {
    judging.instead = () => Promise.reject(new Error('No'));
    const tab = await withClass([answered('a')]);
    await click(markAt(tab, 0, 0));
    const [element] = all('test-words', tab);
    await eventually(() => expect(element.state).to.include({ isChecking: false, checked: null }));
  });

  it('are not checked anew when the tab changes its size', async () => {
    judging.instead = () => new Promise(() => {});
    const tab = await mountResults(lesson);
    drag('drop', filesOf([answered('a')]), tab);
    await eventually(() => expect(marksOf(tab)).to.eql(['Waits for its check']));
    await twoFrames();
    const checkAgainst = sinon.spy(tab.results, 'checkAgainst');
    tab.style.width = '500px';
    await twoFrames();
    expect(checkAgainst.callCount).to.equal(0);
  });

  it('get a second run after a time-out, and a claim that still runs out of time is not checked', async () => {
    const isFirstRun = (text) => judging.texts.filter((each) => each === text).length === 1;
    judging.instead = (text) => (text.includes('loop') || isFirstRun(text) ? TIMED_OUT : undefined);
    const tab = await withClass([answered('a b'), drafted('loop'), answered('a b loop')]);
    expect(marksOf(tab)).to.eql(['Solved', 'Not solved', 'Not checked']);
    expect(judging.texts.slice(0, 4)).to.eql(['a b', 'loop', 'a b loop', 'a b']);
  });

  it('are not checked if the page was stalled while they ran out of time', async () => {
    const now = performance.now.bind(performance);
    let slept = 0;
    sinon.stub(performance, 'now').callsFake(() => now() + slept);
    judging.instead = () => ((slept += 5000), TIMED_OUT);
    expect(marksOf(await withClass([drafted('a b')]))).to.eql(['Not checked']);
  });

  it('are not checked after two minutes, also if the kind ignores its signal', async () => {
    const clock = sinon.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const now = performance.now.bind(performance);
    sinon.stub(performance, 'now').callsFake(() => now() + clock.now);
    judging.instead = (text) => (text === 'slow' ? new Promise(() => {}) : undefined);
    const tab = await mountResults(lesson);
    drag('drop', filesOf([drafted('slow'), answered('a b')]), tab);
    await eventually(() => expect(judging.texts).to.eql(['slow']));
    clock.tick(121_000);
    await checked(tab);
    expect(marksOf(tab)).to.eql(['Not checked', 'Solved']);
  });

  it('leave the table usable, and keep the marks from being exported, until all are judged', async () => {
    let finish;
    const slow = new Promise((resolve) => (finish = resolve));
    judging.instead = (text) => (text === 'slow' ? slow : undefined);
    const tab = await mountResults(lesson);
    drag('drop', filesOf([answered('a b'), drafted('slow')]), tab);
    await eventually(() => expect(marksOf(tab)).to.eql(['Solved', 'Waits for its check']));
    expect(shown('progress', tab).position).to.equal(0.5);
    const exports = ['Download CSV', 'Grades for Moodle'].map((text) => buttonOf(tab, text));
    expect(exports.map(({ disabled }) => disabled)).to.eql([true, true]);
    await click(markAt(tab, 0, 0));
    await click('Further cases');
    await eventually(() => expect(judging.texts.slice(3)).to.include('a b'));
    finish({ solved: false });
    await checked(tab);
    expect(marksOf(tab)).to.eql(['Solved', 'Not solved']);
    expect(exports.map(({ disabled }) => disabled)).to.eql([false, false]);
  });

  it('are not run after a reload until the tab is shown', async () => {
    const first = await withClass([answered('a b')]);
    await first.store.settled;
    first.remove();
    judging.texts = [];
    const tab = await mountTab('tetris-studio-results', lesson, 'en', { lesson, style: 'display: none' });
    await eventually(() => expect(tab.shadowRoot.querySelector('tetris-studio-class-table')).to.exist);
    await tab.store.settled;
    expect(judging.texts).to.eql([]);
    tab.style.display = '';
    await eventually(() => expect(marksOf(tab)).to.eql(['Solved']));
  });

  it('are named and skipped after they have crashed the tab, until the teacher asks', async () => {
    let atCrash;
    judging.instead = (text) => void (text === 'a b big' && (atCrash = { ...sessionStorage }));
    let tab = await withClass([answered('a b big'), answered('a b')]);
    judging.texts = [];
    tab = await reloaded(tab, () => Object.assign(sessionStorage, atCrash));
    tab = await reloaded(tab);
    expect(marksOf(tab)).to.eql(['Not checked', 'Solved']);
    expect(textOf(shown('[role=alert]', tab))).to.include('P0 – Task 1: Words The tab crashed');
    await click(markAt(tab, 0, 0));
    expect(shownAnswer(tab)).to.include('a b big');
    expect(judging.texts).not.to.include('a b big');
    await click('Check again');
    await checked(tab);
    expect(marksOf(tab)).to.eql(['Solved', 'Solved']);
  });

  it('show with why they fail, the later draft, and the next pupil’s', async () => {
    const tab = await withClass([answered('a', { hints: 2, ...drafted('x') }), answered('b a')]);
    await click(markAt(tab, 0, 0));
    expect(dialogText(tab)).to.include('Fails further cases Tries: 1 · Hints: 2');
    await eventually(() => expect(shownAnswer(tab)).to.equal('Shows a: Lacks b'));
    await click('Last draft');
    await eventually(() => expect(shownAnswer(tab)).to.equal('Shows x: Lacks a'));
    await click('Next pupil');
    expect(shownAnswer(tab)).to.equal('Shows b a:');
    await click('Next pupil');
    expect(dialogText(tab)).to.include('1 of 2');
  });

  it('are marked as equal only where that is unlikely by chance', async () => {
    const words = (word, count, space = ' ') => ['a', 'b', ...Array(count).fill(word)].join(space);
    const long = wordsLesson({ starter: words('given', 200) });
    const equal = 'Solved, Same code';
    const cases = [
      [words('own', 60), equal],
      [words('own', 60, '\n  '), equal],
      [words('other', 60), 'Solved'],
      ...Array(2).fill([`${words('given', 200)} one line`, 'Solved']),
      ...Array(6).fill([words('obvious', 60), 'Solved']),
      ...Array(6).fill([words('passed-on', 160), equal]),
    ];
    const tab = await withClass(
      cases.map(([text]) => answered(text)),
      long,
    );
    expect(marksOf(tab)).to.eql(cases.map(([, mark]) => mark));
    await click(markAt(tab, 0, 0));
    expect(dialogText(tab)).to.include('Same code as P1');
  });

  it('that fail the further cases count in neither the CSV file nor Moodle’s grades', async () => {
    const downloads = catchDownloads();
    const tab = await mountResults(lesson);
    await drop(tab, moodleZip(['Anna', 1, handInJson('Anna', lesson, [answered('a')])]));
    await click(/CSV/);
    const text = new TextDecoder('utf-16le').decode(await downloads[0].arrayBuffer());
    const [headings, cells] = text.split('\r\n').map((line) => line.replaceAll('"', '').split('\t'));
    const columns = ['Solved', 'Fails further cases', 'Task 1: Words'];
    expect(columns.map((name) => cells[headings.indexOf(name)])).to.eql(['0', '1', 'Fails further cases']);
    await click('Grades for Moodle');
    drag('drop', [worksheet([['Anna', 1]])]);
    await eventually(() =>
      expect(textOf(all('.steps section', tab)[0])).to.match(
        /Fails further cases: 1 \(not in this grade\) 0$/,
      ),
    );
  });

  it('keep their further cases in a saved table, also beside the lesson as it was handed out', async () => {
    const downloads = catchDownloads();
    const first = await withClass([answered('a'), drafted('a b')]);
    await click('Save table');
    const tab = await reloaded(first, closeTab);
    tab.lesson = { ...lesson, teacherParts: [null] };
    await drop(tab, downloads[0]);
    expect(marksOf(await reloaded(tab))).to.eql(['Fails further cases', 'Solved']);
  });
});
