import sinon from 'sinon';
import {
  all,
  buttonNames,
  click,
  eventually,
  expect,
  passTime,
  rendered,
  shown,
  stopClock,
  textOf,
  until,
} from '../../../../../test/harness/index.js';
import { codeIn, writeCode } from '../../../lab/test/code.js';
import { zipOf } from '../../../../shared/store/test/zips.js';
import {
  fillForm,
  contestEnded,
  crash,
  dialogOf,
  dropBots,
  FIRST,
  fixture,
  leftOutOf,
  mountArena,
  openNewTab,
  placesOf,
  playContest,
  reload,
  botListOf,
  setCores,
  statusOf,
  tableOf,
  WAITS,
} from '../../test/arena-tab.js';
import { forgetStudioData, installClassData } from '../../test/storage.js';
import { catchDownloads } from '../../test/tab.js';

const LAST = 'export default ({ placements }) => placements.at(-1);';

const moodleZip = () => ({
  'Abgaben.zip': zipOf({
    'Anna Müller_7_assignsubmission_file/Mein-Bot.js': FIRST,
    'Ben Kaya_8_assignsubmission_file/Mein-Bot.js': FIRST,
    'Cem Öz_9_assignsubmission_file/bot.js.txt': LAST,
    'Dana Wolf_10_assignsubmission_file/bot.py': 'print()',
    '__MACOSX/._Mein-Bot.js': '',
  }),
});
const CLASS = [
  'Anna Müller From a file Same code as Ben Kaya',
  'Ben Kaya From a file Same code as Anna Müller',
  'Cem Öz From a file',
];

const noteOfRunningBot = () => JSON.parse(sessionStorage.getItem('tetris-elements/studio/running-bot-1'));
const crashText = (tab) => until(() => shown('.crash p', tab), 'the text on the crash').then(textOf);

beforeEach(forgetStudioData);

describe('a class’s files in the arena', () => {
  it('takes the bots of a lesson in place of its earlier ones, and forgets them with the tab', async () => {
    const bots = (source) => [{ name: 'Anna', source }];
    let tab = await mountArena();
    await tab.addClassBots({ lesson: 'Week 1', bots: [...bots(FIRST), { name: 'Ben', source: WAITS }] });
    tab = await reload(tab);
    await tab.addClassBots({ lesson: 'Week 1', bots: bots(LAST) });
    await rendered();
    expect(botListOf(tab)).to.eql(['Anna From a file']);
    expect(codeIn(tab)).to.equal(LAST);
    expect(botListOf(await openNewTab(tab))).to.eql([]);
  });

  it('each become a bot or get a reason, however they were saved', async () => {
    const tab = await mountArena();
    await dropBots(tab, {
      'bom.js': `\ufeff${FIRST}\r\n`,
      'notepad.js.txt': Uint16Array.from(`\ufeff${LAST}`, (letter) => letter.charCodeAt(0)),
      '<b>Ada.MJS': `${FIRST};`,
      'needs.js': `import 'https://example.invalid/x.js'; ${FIRST}`,
      'ansi.js': Uint8Array.from(`// Größe\n${FIRST}`, (letter) => letter.charCodeAt(0)),
      'blank.js': ' \n',
      'bot.py': 'print()',
      'huge.js': new Uint8Array(10_000_001),
    });
    expect(botListOf(tab)).to.have.members([
      'bom From a file',
      'notepad From a file',
      '<b>Ada From a file',
      'needs Has an error',
    ]);
    const [ansi, blank, python, huge] = leftOutOf(tab);
    expect(ansi).to.match(/^ansi.js .*UTF-8/);
    expect(blank).to.match(/^blank.js .*empty/);
    expect(python)
      .to.match(/^bot.py .* node node_modules\/tetris-elements\//)
      .and.not.include('npx');
    expect(huge).to.match(/^huge.js .*10 MB/);
  });

  it('each get a row, also with the name and the content of another', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'Mein-Bot.js': FIRST });
    await dropBots(tab, { 'Mein-Bot.js': FIRST });
    expect(botListOf(tab)).to.eql([
      'Mein-Bot From a file Same code as Mein-Bot (2)',
      'Mein-Bot (2) From a file Same code as Mein-Bot',
    ]);
  });

  it('come in Moodle’s zip under their pupils’ names, and only once', async () => {
    const tab = await mountArena();
    await dropBots(tab, moodleZip());
    expect(botListOf(tab)).to.eql(CLASS);
    expect(leftOutOf(tab))
      .to.have.length(1)
      .and.match(/Dana Wolf/);
    await dropBots(tab, moodleZip());
    expect(botListOf(tab)).to.eql(CLASS);
    expect(leftOutOf(tab).filter((line) => line.includes('in the list already'))).to.have.length(3);
  });

  it('survive a reload with their contest, and are gone for the next person, also a bot that was changed', async () => {
    const first = await mountArena();
    await dropBots(first, moodleZip());
    writeCode(first, `${FIRST} // Corrected`);
    await playContest(first, {});
    const before = [botListOf(first), leftOutOf(first), tableOf(first), statusOf(first)];
    const tab = await reload(first);
    expect([botListOf(tab), leftOutOf(tab), tableOf(tab), statusOf(tab)]).to.eql(before);
    await click('Watch Cem Öz');
    expect((await until(() => shown('tetris-replay'))).replay.result.reason).to.equal('piece-limit');
    expect(textOf(await openNewTab(tab))).not.to.match(/Anna|Ben|Cem|Dana/);
  });

  it('open as version 1 has stored them, and a damaged row costs no other', async () => {
    const { collections, rows } = await fixture('class-data-v1.json');
    await installClassData({ collections, rows: [...rows, { ...rows[0], id: 99, data: 'AAAA' }] });
    const tab = await mountArena();
    expect(botListOf(tab)).to.eql(['Anna Müller From a file', 'Ben Kaya From a file', 'Bot 2 Built in']);
    expect(leftOutOf(tab)).to.have.length(1);
    expect(statusOf(tab)).to.equal('Games played: 1 of 6.');
    expect(await crashText(tab)).to.include('Ben Kaya');
  });

  it('count as written here if one comes alone and is changed', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'mine.js': FIRST });
    writeCode(tab, LAST);
    expect(botListOf(await openNewTab(tab))).to.eql(['mine Written here']);
  });

  it('stay on the computer if the teacher asks, until they are removed', async () => {
    const first = await mountArena();
    await click('Write a bot');
    await dropBots(first, moodleZip());
    await playContest(first, {});
    await click('Keep on this computer');
    const tab = await openNewTab(first);
    expect(tableOf(tab)).to.have.length(4);
    await click('Remove the class’s data');
    await click('Yes');
    expect(tableOf(tab)).to.be.empty;
    expect(botListOf(await reload(tab))).to.eql(['My bot Written here']);
  });
});

describe('the arena’s file', () => {
  it('holds the bots, the files that do not play and the contests', async () => {
    const downloads = catchDownloads();
    const first = await mountArena();
    await dropBots(first, moodleZip());
    await playContest(first, {});
    const before = [botListOf(first), leftOutOf(first), tableOf(first), statusOf(first)];
    await click('Save as a file');
    const tab = await openNewTab(first);
    await dropBots(tab, { [downloads[0].name]: downloads[0] });
    await eventually(() =>
      expect([botListOf(tab), leftOutOf(tab), tableOf(tab), statusOf(tab)]).to.eql(before),
    );

    await dropBots(tab, { [downloads[0].name]: downloads[0] });
    await eventually(() => expect(dialogOf(tab)).to.include('Replace the last contest?'));
    await click('Yes');
    expect(botListOf(await reload(tab))).to.eql(CLASS);
  });

  it('opens as version 1 has written it, and its stopped contest goes on', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'arena.json': JSON.stringify(await fixture('arena-v1.json')) });
    await eventually(() => expect(statusOf(tab)).to.equal('Games played: 4 of 6.'));
    expect(leftOutOf(tab)).to.have.length(1);
    await click('Continue the contest');
    await contestEnded(tab);
    expect(tableOf(tab)).to.have.length(3).and.include('Anna Müller 2/2');
  });

  it('opens as version 2 has written it, and its variant is played and saved again', async () => {
    const downloads = catchDownloads();
    const saved = await fixture('arena-v2.json');
    const first = await mountArena();
    await dropBots(first, { 'arena.json': JSON.stringify(saved) });
    await eventually(() => expect(statusOf(first)).to.equal('Games played: 2 of 2.'));
    const tab = await reload(first);
    expect(textOf(shown('caption', tab))).to.include('Pieces: I, O · Points: 1 / 2 / 3 / 4');
    await playContest(tab, {});
    await click('Save as a file');
    const { version, contests } = JSON.parse(await downloads[0].text());
    expect(version).to.equal(3);
    const { bag, linePoints, fallTimes } = saved.contests[0].settings;
    expect(contests[0].settings).to.deep.include({ rounds: 1, bag, linePoints, fallTimes });
    expect(contests[0].bouts[0].replay.setup).to.deep.include({ bag: 'IO', linePoints, fallTimes });
  });

  it('is refused with the cause, and nothing changes', async () => {
    const saved = await fixture('arena-v1.json');
    const [contest] = saved.contests;
    const tab = await mountArena();
    for (const [content, cause] of [
      [JSON.stringify(saved).slice(0, 500), 'cut off'],
      [JSON.stringify({ format: 'tetris-elements/lesson' }), 'not saved in the arena'],
      [JSON.stringify({ ...saved, contests: [{ ...contest, bouts: contest.bouts.slice(1) }] }), 'damaged'],
      [JSON.stringify({ ...saved, version: 4 }), 'newer version'],
      [Uint8Array.from(JSON.stringify(saved), (letter) => letter.charCodeAt(0)), 'UTF-8'],
    ]) {
      await dropBots(tab, { 'arena.json': content });
      await eventually(() => expect(textOf(shown('#file-problem', tab))).to.include(cause));
    }
    expect(botListOf(tab)).to.be.empty;
  });
});

describe('a bot that crashes the tab', () => {
  beforeEach(() => setCores(1));

  /** It hangs in the first round only: the two rounds of this seed begin with different random numbers. */
  const HANGS_ONCE = `const hangs = Math.random() > 0.2;
    export default ({ placements }) => (hangs ? new Promise(() => {}) : placements[0]);`;

  async function hangingContest(source, fields) {
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': FIRST, 'bomb.js': source, 'cem.js': LAST });
    await fillForm(tab, fields);
    await click('Start the contest');
    await until(() => noteOfRunningBot()?.entrant === 1, 'the turn of the second bot');
    return tab;
  }

  it('is named and loses only that round, and the contest goes on', async () => {
    const crashed = await crash(await hangingContest(HANGS_ONCE, { Rounds: '2' }));
    expect(await crashText(crashed)).to.include('crashed while “bomb” was playing');
    const tab = await reload(crashed);
    expect(statusOf(tab)).to.equal('Games played: 1 of 6.');
    await click('Continue, and it loses that round');
    await contestEnded(tab);
    expect(placesOf(tab).at(-1)).to.equal('3');
    expect(tableOf(tab).at(-1)).to.match(/^bomb 1\/2 Errors: 1 .*crashed/);
    expect(tableOf(tab)).to.include.members(['ada 2/2', 'cem 2/2']);
    expect(shown('.crash', tab)).to.be.undefined;
  });

  it('lets the contest go on, also if its opponent crashes the same match', async () => {
    let tab = await mountArena();
    await dropBots(tab, { 'ada.js': WAITS, 'ben.js': `await new Promise(() => {}); ${WAITS}` });
    await fillForm(tab, { Discipline: 'versus' });
    await click('Start the contest');
    await until(() => noteOfRunningBot()?.match, 'both bots');
    tab = await crash(tab);
    await crashText(tab);
    await click('Continue the contest');
    for (const entrant of [1, 0]) {
      await eventually(() =>
        expect(noteOfRunningBot()).to.include({ bout: 0, entrant }).and.not.have.property('match'),
      );
      tab = await crash(tab);
      await crashText(tab);
      await click('Continue, and it loses that round');
    }
    await eventually(() => expect(noteOfRunningBot()).to.include({ bout: 1 }));
  });

  it('is not guessed among the two bots of a match, which is a draw if it crashes twice and neither does alone', async () => {
    let tab = await mountArena();
    await dropBots(tab, { 'ada.js': WAITS, 'ben.js': `${WAITS};` });
    await fillForm(tab, { Discipline: 'versus' });
    await click('Start the contest');
    await until(() => noteOfRunningBot()?.match, 'both bots');
    stopClock();
    const sent = sinon.spy(MessagePort.prototype, 'postMessage');
    // Other messages have no type. The sandboxes of earlier tests send such ones for some seconds more.
    const lastRequest = () => sent.args.findLast(([message]) => message?.type)?.[0].type;
    /** The time for a move runs out whenever a bot is asked while it plays alone. */
    const passTimeUntil = (isDone) =>
      until(() => {
        if (isDone()) return true;
        if (all('iframe').length === 1 && lastRequest() === 'view') passTime(20_000);
      });
    for (const isRepeat of [false, true]) {
      await passTimeUntil(() => noteOfRunningBot()?.match?.isRepeat === isRepeat);
      tab = await crash(tab);
      await crashText(tab);
      tab = await reload(tab);
      expect(await crashText(tab)).to.match(/between “(ada” and “ben|ben” and “ada)”/);
      expect(buttonNames(shown('.crash', tab))).to.eql(['Continue the contest']);
      await click('Continue the contest');
    }
    await passTimeUntil(() => noteOfRunningBot()?.bout === 1);
    await click('Stop', shown('.contest'));
    await contestEnded(tab);
    await click('Watch ada');
    expect(dialogOf(tab)).to.include('drew with ben').and.not.include('crashed');
  });

  it('is not named while the result is hidden, and neither is its opponent', async () => {
    let tab = await mountArena();
    await dropBots(tab, { 'ada.js': WAITS, 'ben.js': `await new Promise(() => {}); ${WAITS}` });
    await fillForm(tab, { Discipline: 'versus' });
    await click('Keep the result hidden until I reveal it');
    await click('Start the contest');
    await until(() => noteOfRunningBot()?.match, 'both bots');
    tab = await crash(tab);
    expect(await crashText(tab))
      .to.include('in a match')
      .and.not.match(/ada|ben/);
    await click('Continue the contest');
    await eventually(() =>
      expect(noteOfRunningBot()).to.include({ entrant: 1 }).and.not.have.property('match'),
    );
    tab = await crash(tab);
    expect(await crashText(tab))
      .to.include('while a bot was playing')
      .and.not.match(/ada|ben/);
    await click('Reveal the result');
    expect(await crashText(tab)).to.include('while “ben” was playing');
  });

  it('may play that round again, as the crash can have had another cause', async () => {
    const tab = await crash(await hangingContest(WAITS, {}));
    await crashText(tab);
    await click('Repeat that round');
    await eventually(() => expect(noteOfRunningBot()).to.include({ bout: 1, entrant: 1 }));
  });

  it('is not blamed for a reload, nor in a duplicated tab', async () => {
    const first = await hangingContest(WAITS, {});
    await first.settled;
    const queries = sinon.spy(navigator.locks, 'query');
    const duplicate = await mountArena();
    await queries.firstCall.returnValue;
    first.remove();
    const tab = await reload(duplicate);
    expect(shown('.crash', tab)).to.be.undefined;

    await click('Continue the contest');
    await until(noteOfRunningBot);
    dispatchEvent(new PageTransitionEvent('pagehide'));
    expect(noteOfRunningBot()).to.be.null;
  });

  it('is named if it was only tried', async () => {
    const first = await mountArena();
    await dropBots(first, { 'bomb.js': WAITS });
    await fillForm(first, {});
    await click('Run');
    await until(() => all('iframe')[0]);
    const tab = await crash(first);
    expect(await crashText(tab)).to.include('“bomb”');
    expect(codeIn(tab)).to.equal(WAITS);
  });
});
