import {
  all,
  buttonNames,
  click,
  control,
  eventually,
  expect,
  record,
  shown,
  textOf,
  until,
} from '../../../../../test/harness/index.js';
import {
  contestEnded,
  crash,
  dialogOf,
  dropBots,
  fillForm,
  FIRST,
  fixture,
  mountArena,
  placesOf,
  playContest,
  reload,
  setCores,
  statusOf,
  WAITS,
} from '../../test/arena-tab.js';
import { forgetStudioData, installClassData } from '../../test/storage.js';
import { catchDownloads } from '../../test/tab.js';

/** A bot that gives up at a certain piece, so that a later one beats an earlier one. */
const failingAt = (piece) => `export default (view) => (view.pieces < ${piece} ? view.placements[0] : 7);`;
const BOTS = { 'ada.js': failingAt(1), 'ben.js': failingAt(2), 'cem.js': failingAt(3), 'dana.js': FIRST };
const KNOCKOUT = { Discipline: 'versus', Format: 'knockout' };

const namesOf = (tab) => all('tbody th', tab).map(textOf);
const duelsOf = (tab) => all('.duels li', tab).map(textOf);
const note = () => JSON.parse(sessionStorage.getItem('tetris-elements/studio/running-bot-1'));

beforeEach(forgetStudioData);

describe('a knockout in the studio', () => {
  it('shows how far each bot came and the duels, whose matches can be watched, also after a reload', async () => {
    const first = await mountArena();
    await dropBots(first, BOTS);
    await playContest(first, KNOCKOUT);
    const tab = await reload(first);
    expect(namesOf(tab)).to.eql(['dana', 'cem', 'ben', 'ada']);
    expect(duelsOf(tab)).to.eql(['dana 2 ada 0', 'cem 2 ben 0', 'dana 2 cem 0', 'ben 2 ada 0']);
    expect(textOf(shown('tbody', tab))).to.include('Final: won 2–0');

    await click('Watch dana against cem');
    await until(() => shown('tetris-replay'));
    const rounds = [...(await control(/^Round/)).options].map(({ text }) => text);
    expect(rounds).to.eql(Array(2).fill('Final · Round 1: won against cem'));
  });

  it('is chosen by the number of bots at each start, unless the teacher names a format', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': FIRST, 'ben.js': failingAt(1) });
    await playContest(tab, { Discipline: 'versus' });
    expect(statusOf(tab)).to.equal('Games played: 2 of 2.');
    await dropBots(tab, Object.fromEntries([...'cdefg'].map((name) => [`${name}.js`, 'export default ('])));
    await playContest(tab, { Discipline: 'versus' });
    expect(duelsOf(tab)).to.eql(['ada 2 ben 0']);
    await click('Watch ada');
    await until(() => shown('tetris-opponent'));
    expect(dialogOf(tab)).to.match(/Qualifying · Round 1: .* Bot \d+ \(built in\)/);
  });

  it('has the same records on one core and on three', async () => {
    const downloads = catchDownloads();
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': failingAt(1), 'ben.js': FIRST });
    for (const cores of [1, 3]) {
      setCores(cores);
      await playContest(tab, KNOCKOUT);
      await click('Save as a file');
    }
    const [one, three] = await Promise.all(downloads.map(async (file) => JSON.parse(await file.text())));
    expect(three).to.eql(one).and.include({ version: 3 });
  });

  for (const [what, open] of Object.entries({
    'a file of version 3': async () => {
      const tab = await mountArena();
      await dropBots(tab, { 'arena.json': JSON.stringify(await fixture('arena-v3.json')) });
      return tab;
    },
    'the database': async () => {
      await installClassData(await fixture('class-data-v2.json'));
      return mountArena();
    },
  })) {
    it(`opens from ${what}, stopped and hidden, and goes on`, async () => {
      const tab = await open();
      await eventually(() => expect(statusOf(tab)).to.match(/^Games played: \d+ of/));
      await click('Continue the contest');
      await contestEnded(tab);
      expect(namesOf(tab)).to.be.empty;
      await click('Reveal the result');
      expect(duelsOf(tab)).to.eql(['Größe 2 Ben 0']);
    });
  }
});

describe('a hidden result', () => {
  it('stays hidden through a reload until it is revealed, and can go to the projector', async () => {
    const first = await mountArena();
    await dropBots(first, { 'ada.js': FIRST, 'ben.js': failingAt(1) });
    await click('Keep the result hidden until I reveal it');
    await playContest(first, KNOCKOUT);
    const tab = await reload(first);
    expect(textOf(shown('.contest', tab))).not.to.match(/\b(ada|ben)\b/);
    const asked = record(tab, 'show-contest');
    await click('Show on the projector');
    expect(asked).to.eql([tab.model.contests.of('versus').id]);
    await click('Reveal the result');
    const again = await reload(tab);
    expect(placesOf(again)).to.eql(['1', '2']);
    await playContest(again, {});
    expect(placesOf(again)).to.be.empty;
  });
});

describe('several rounds at once', () => {
  async function threeWaitingBots() {
    setCores(2);
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': WAITS, 'ben.js': WAITS, 'cem.js': WAITS });
    await fillForm(tab, {});
    await click('Start the contest');
    await eventually(() => expect(all('iframe')).to.have.length(2));
    return tab;
  }

  it('are as many as there are cores, and all end when the contest is stopped', async () => {
    const tab = await threeWaitingBots();
    expect(textOf(shown('#progress', tab))).to.include('0 of 3');
    await click('Stop', shown('.contest', tab));
    await eventually(() => expect(all('iframe')).to.be.empty);
    expect(note()).to.be.null;
  });

  it('are not played if protocol bots have a head start', async () => {
    setCores(2);
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': WAITS, 'ben.js': WAITS });
    await fillForm(tab, { 'Head start': '10' });
    await click('Start the contest');
    expect(await until(note)).to.include({ bout: 0, entrant: 0 });
  });

  it('blame no bot for a crash of the tab, and are repeated alone', async () => {
    const tab = await reload(await crash(await threeWaitingBots()));
    await eventually(() => expect(textOf(shown('.crash', tab))).to.include('several rounds'));
    expect(buttonNames(shown('.crash', tab))).to.eql(['Continue the contest']);
    await click('Continue the contest', shown('.crash', tab));
    await eventually(() => expect(note()).to.include({ bout: 0, entrant: 0 }));
    expect(all('iframe')).to.have.length(1);
  });
});
