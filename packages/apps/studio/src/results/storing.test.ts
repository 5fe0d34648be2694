import { click, expect, shown } from '../../../../../test/harness/index.js';
import { DROP, handIn, LEFT, lessonOf, play, tried } from '../../test/results-class.js';
import { checked, drop, leftOutOf, mountResults, reloaded, tableOf } from '../../test/results-tab.js';
import { closeTab, forgetStudioData } from '../../test/storage.js';
import { catchDownloads } from '../../test/tab.js';

const lesson = lessonOf([DROP, LEFT]);
const ROWS = [
  ['Anna', '1', 'Solved', 'Not tried'],
  ['Ben', '0', 'Not tried', 'Not tried'],
];
const REASONS = ['Cem.json This file is empty.'];
const contentsOf = (tab) => [tableOf(tab), leftOutOf(tab)];

async function withClass() {
  const tab = await mountResults(lesson);
  const annas = handIn('Anna', lesson, [tried(play(DROP, ['hard-drop']))]);
  await drop(tab, annas, handIn('Ben', lesson), new File([], 'Cem.json'));
  return tab;
}

describe('the table of results', () => {
  beforeEach(forgetStudioData);

  it('survives a reload, without what was removed', async () => {
    let tab = await reloaded(await withClass());
    expect(contentsOf(tab)).to.eql([ROWS, REASONS]);
    await click('Ben');
    await click('Remove from the table');
    tab = await reloaded(tab);
    expect(contentsOf(tab)).to.eql([[ROWS[0]], REASONS]);
  });

  it('is gone for the next person', async () => {
    expect(contentsOf(await reloaded(await withClass(), closeTab))).to.eql([[], []]);
  });

  it('stays on the computer if the teacher asks, until it is cleared', async () => {
    let tab = await withClass();
    await click(shown('[aria-describedby=keep-note]', tab));
    tab = await reloaded(tab, closeTab);
    expect(contentsOf(tab)).to.eql([ROWS, REASONS]);
    await click('Clear table');
    await click('Yes');
    expect(contentsOf(await reloaded(tab, closeTab))).to.eql([[], []]);
  });

  it('is saved as one file, which opens where the studio lacks the lesson', async () => {
    const downloads = catchDownloads();
    const first = await withClass();
    await click('Save table');
    expect(downloads[0].name).to.equal('Week-1.results.json');

    const tab = await reloaded(first, closeTab);
    tab.lesson = lessonOf([], { name: 'new', label: '' });
    await checked(tab);
    await drop(tab, downloads[0]);
    await drop(tab, downloads[0]);
    expect(contentsOf(tab)).to.eql([ROWS, REASONS]);
    expect(contentsOf(await reloaded(tab))).to.eql([ROWS, REASONS]);
  });
});
