import sinon from 'sinon';
import { axeFaults } from '../../../../test/harness/axe.js';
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
} from '../../../../test/harness/index.js';
import { readLesson } from '../../../formats/src/index.js';
import { DROP, lessonOf, RACE } from '../../test/results-class.js';
import { catchDownloads, mountTab } from '../../test/tab.js';
import './index.js';

const lesson = lessonOf([
  { ...DROP, text: 'Fill\nthe gap.' },
  { ...RACE, queue: '' },
]);
const mountHandout = (of = lesson, lang) => mountTab('tetris-studio-handout', of, lang);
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
    const tab = await mountHandout();
    Object.assign(shown('select', tab), { value: 'de' }).dispatchEvent(new Event('change'));
    await rendered();
    await click('Copy tags');
    expect(await outcomeOf(tab)).to.equal('Copied.');
    expect(copy.firstCall.args[0].split('\n')).to.eql([
      '<script src="tetris.classic.js"></script>',
      '<tetris-lesson label="Week 1" name="week-1" lang="de">',
      '  <tetris-task label="Drop" queue="I" goal-lines="1" piece-limit="1" start-board="XXX....XXX">',
      '    Fill<br>',
      '    the gap.',
      '  </tetris-task>',
      '  <tetris-task label="Cup" rules="modern" mode="sprint" seed="7b"></tetris-task>',
      '</tetris-lesson>',
    ]);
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
    await mountHandout();
    await click('Print worksheet');
    await eventually(() => expect(print.callCount).to.equal(1));
    const [sheet] = all('tetris-studio-worksheet');
    expect(all('h2', sheet).map(textOf)).to.eql(['1 Drop', '2 Cup']);
    window.dispatchEvent(new Event('afterprint'));
    expect(sheet.isConnected).to.equal(false);
  });

  it('passes axe', async () => {
    const tab = await mountHandout(lesson, 'de');
    expect(await axeFaults(tab.getRootNode().host)).to.eql([]);
  });
});
