import sinon from 'sinon';
import { axeFaults } from '../../../../../test/harness/axe.js';
import {
  all,
  click,
  eventually,
  expect,
  focused,
  rendered,
  shown,
  textOf,
  until,
} from '../../../../../test/harness/index.js';
import { readLesson } from '../../../../core/formats/src/index.js';
import { catchDownloads, mountTab } from '../../test/tab.js';
import { toEditedLesson } from '../lessons/edited-lesson.js';
import './handout.js';

const DROP = { label: 'Drop', startBoard: ['XXX....XXX'], queue: 'I', goalLines: 1, pieceLimit: 1 };
const RACE = { label: 'Cup', rules: 'modern', mode: 'sprint', seed: '7b' };

const lessonOf = (tasks) =>
  readLesson({ format: 'tetris-elements/lesson', version: 1, name: 'week-1', label: 'Week 1', tasks }).value
    .lesson;

const lesson = lessonOf([{ ...DROP, text: 'Fill\nthe gap.' }, RACE]);
const mountHandout = (of = lesson, lang) =>
  mountTab('tetris-studio-handout', of, lang, { edited: toEditedLesson(of) });
const outcomeOf = (tab) => until(() => all('[role=status]', tab).map(textOf).join(''), 'an outcome');

describe('the Hand out tab', () => {
  it('offers nothing of a lesson without tasks', async () => {
    const tab = await mountHandout(lessonOf([]));
    expect(all('button:enabled', tab).map(textOf)).to.eql(['Download script']);
    expect(textOf(tab)).to.include('Write a task first.');
  });

  it('gives a lesson file that reads as the same lesson, under a name that any disk takes', async () => {
    const downloads = catchDownloads();
    const odd = { ...lesson, label: '../Woche 1: "Lücken"?' };
    const tab = await mountHandout(odd);
    await click('Download lesson file');
    expect(readLesson(JSON.parse(await downloads[0].text())).value).to.eql({ lesson: odd, badTasks: [] });
    expect(await outcomeOf(tab)).to.equal('Look for “Woche-1-Lücken.json” in your downloads.');
  });

  it('copies the tags, in the language that was chosen for the pupils', async () => {
    const copy = sinon.stub(navigator.clipboard, 'writeText').resolves();
    const tab = await mountHandout({ ...lesson, passMark: 60 });
    Object.assign(shown('select', tab), { value: 'de' }).dispatchEvent(new Event('change'));
    await rendered();
    await click('Copy tags');
    expect(await outcomeOf(tab)).to.equal('Copied.');
    expect(copy.firstCall.args[0]).to.equal(
      [
        '<div><script src="tetris.classic.js" charset="utf-8"></script>',
        '<tetris-lesson label="Week 1" name="week-1" pass-mark="60" lang="de">',
        '<tetris-task label="Drop" queue="I" goal-lines="1" piece-limit="1" start-board="XXX....XXX">',
        'Fill<br>&#32;the gap.</tetris-task>',
        '<tetris-task label="Cup" rules="modern" mode="sprint" seed="7b"></tetris-task>',
        '</tetris-lesson></div>',
      ].join(''),
    );
  });

  it('writes tags in which a CMS finds nothing to rewrite, and which need no charset', async () => {
    const text = 'Don\'t "fill" 2x2 -- wait... :) [gallery] Ä🙂\n\nhttps://example.org/ &amp; (tm)';
    const seed = 'Grüße [a] "b"';
    const { value: tags } = shown('textarea', await mountHandout(lessonOf([{ ...RACE, text, seed }])));
    expect(tags).to.match(/^[ -Z^-~]+$/);
    expect(tags.replace(/<.*?>|&#?\w+;/g, '_')).not.to.match(/['"(:;-]|\.\.|\dx/);
    expect(tags).not.to.match(/<br>\s*<br>/);
    const task = new DOMParser().parseFromString(tags, 'text/html').querySelector('tetris-task');
    expect([task.getAttribute('seed'), task.textContent]).to.eql([seed, text.replaceAll('\n', ' ')]);
  });

  it('names the ways that work on an iPad', async () => {
    expect(textOf(shown('.format.page', await mountHandout()))).to.match(
      /iPad.*learning platform.*web server/,
    );
  });

  it('selects the tags where the browser refuses to copy', async () => {
    sinon.stub(navigator.clipboard, 'writeText').rejects();
    const tab = await mountHandout();
    await click('Copy tags');
    expect(await outcomeOf(tab)).to.include('did not allow copying');
    const { selectionStart, selectionEnd, value } = focused();
    expect([selectionStart, selectionEnd]).to.eql([0, value.length]);
  });

  it('says so, and gives no file, in a page that lacks the game’s script', async () => {
    const downloads = catchDownloads();
    const tab = await mountHandout();
    await click('Download SCORM zip');
    expect([await outcomeOf(tab), downloads]).to.eql([
      'This page lacks the game’s script. Use the file studio.html.',
      [],
    ]);
  });

  it('has a worksheet in the page only while it prints', async () => {
    const print = sinon.stub(window, 'print');
    const sheets = document.adoptedStyleSheets.length;
    await mountHandout();
    await click('Print worksheet');
    await eventually(() => expect(print.callCount).to.equal(1));
    const [sheet] = all('tetris-studio-worksheet');
    // Firefox 115 would drop such a rule, and print the studio too.
    expect(
      [...document.adoptedStyleSheets.at(-1).cssRules].map(({ cssText }) => cssText).join(),
    ).not.to.include(':has(');
    window.dispatchEvent(new Event('afterprint'));
    expect([sheet.isConnected, document.adoptedStyleSheets.length]).to.eql([false, sheets]);
  });

  it('prints each puzzle with its pieces, its rules and its number in the lesson, and names what it leaves out', async () => {
    const print = sinon.stub(window, 'print');
    const seeded = { label: 'Seeded', rules: 'modern', seed: 'a', goalLines: 1, pieceLimit: 4 };
    const tab = await mountHandout(lessonOf([RACE, { ...DROP, queue: 'OO', pieceLimit: 2 }, seeded]));
    await click('Print worksheet');
    await eventually(() => expect(print.callCount).to.equal(1));
    const sections = all('section', all('tetris-studio-worksheet')[0]);
    window.dispatchEvent(new Event('afterprint'));
    expect(
      sections.map((section) => [textOf(section.querySelector('h2')), all('li svg', section).length]),
    ).to.eql([
      ['2 Drop', 2],
      ['3 Seeded', 5],
    ]);
    const [classic, modern] = sections.map((section) => section.querySelector('.rules').textContent);
    expect(classic).to.equal('Play the pieces in this order. You may turn them.');
    expect(modern).to.include(`${classic} You may hold one piece`);
    expect(await outcomeOf(tab)).to.equal('Not printed, as a tournament needs a computer: task 1.');
  });

  it('prints no empty worksheet', async () => {
    const print = sinon.stub(window, 'print');
    const tab = await mountHandout(lessonOf([RACE]));
    await click('Print worksheet');
    await eventually(async () => expect(await outcomeOf(tab)).to.match(/^No task can be solved on paper/));
    expect(print.callCount).to.equal(0);
  });

  it('passes axe', async () => {
    const tab = await mountHandout(lesson, 'de');
    expect(await axeFaults(tab.getRootNode().host)).to.eql([]);
  });
});
