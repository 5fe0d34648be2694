import { strFromU8, unzipSync } from 'fflate';
import sinon from 'sinon';
import {
  all,
  buttonNames,
  click,
  control,
  eventually,
  expect,
  focused,
  passTime,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  textOf,
  typeText,
  until,
} from '../../../../../test/harness/index.js';
import { denyStorage, recordsOf } from '../../../../shared/store/test/raw.js';
import { codeIn, writeCode } from '../../../lab/test/code.js';
import {
  fillForm,
  contestEnded,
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
import { closeTab, forgetStudioData } from '../../test/storage.js';
import { catchDownloads } from '../../test/tab.js';
import { fill } from '../../test/writing.js';

const watched = () => until(() => shown('tetris-replay'), 'the replay');

const PROTOCOL_WORKER = `postMessage({ type: 'info', features: ['tetris-elements/view'] });
onmessage = ({ data: { type, view } }) => {
  if (type === 'rules') postMessage({ type: 'ready' });
  if (type === 'suggest') postMessage({ type: 'suggestion', moves: [view.placements[0].move] });
};`;

const storedBots = () => recordsOf('tetris-elements/studio/work', 'bots');

beforeEach(forgetStudioData);

describe('the arena’s bots', () => {
  it('are written in the page, run at once on the contest’s first round, and there after a reload', async () => {
    const tab = await mountArena();
    const runs = record(tab, 'tetris-run');
    await click('Write a bot');
    await fillForm(tab, {});
    await click('Run');
    await eventually(() => expect(runs).to.have.length(1));
    expect(runs[0].round.replay.result).to.include({ reason: 'piece-limit', elapsed: 1800 });
    expect(buttonNames(tab)).not.to.include('Try it').and.not.to.include('Reset');
    await playContest(tab, {});
    await click('Watch My bot');
    expect((await watched()).replay).to.eql(runs[0].round.replay);
    await pressKeys('Escape');

    shown('tetris-lab', tab).focus();
    await typeText('if else');
    await click('Run');
    await eventually(() => expect(textOf(tab)).to.include('Show line 1 in the code'));
    expect(textOf(tab)).not.to.include('error in line 1');
    const code = codeIn(tab);
    const again = await openNewTab(tab);
    expect(botListOf(again)).to.eql(['My bot Has an error']);
    expect(codeIn(again)).to.equal(code);
  });

  it('stay as they are when a file is dropped on their code', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': FIRST });
    await dropBots(tab, { 'ben.py': 'print()' }, shown('.cm-content', tab));
    await tab.settled;
    expect(leftOutOf(tab)).to.have.length(1);
    expect(codeIn(tab)).to.equal(FIRST);
  });

  it('are tried without the lab if they are built in or very long', async () => {
    const tab = await mountArena();
    await fillForm(tab, { 'A ready-made bot': '3' });
    for (const add of [() => click('Add'), () => dropBots(tab, { 'long.js': FIRST + ' '.repeat(100_000) })]) {
      await add();
      await click('Try it');
      expect((await watched()).replay.result.reason).to.equal('piece-limit');
      await pressKeys('Escape');
    }
  });

  it('run in the lab if they speak the protocol', async () => {
    const tab = await mountArena();
    const runs = record(tab, 'tetris-run');
    await dropBots(tab, { 'worker.js': PROTOCOL_WORKER });
    await fillForm(tab, {});
    await click('Run');
    await eventually(() => expect(runs).to.have.length(1));
    expect(runs[0]).to.include({ passed: true, problem: null });
  });

  it('open as version 1 has stored them, and a damaged one is left alone', async () => {
    const stored = await fixture('bot-v1.json');
    Object.assign(localStorage, stored, { 'tetris-elements/studio/bot-1/0': '{' });
    const tab = await mountArena();
    expect(botListOf(tab)).to.eql(['Größter Bot Written here']);
    expect(codeIn(tab)).to.include('  return placements[0];\n');
    expect(Object.keys(localStorage)).to.eql(['tetris-elements/studio/bot-1/0']);
    expect(botListOf(await openNewTab(tab))).to.eql(['Größter Bot Written here']);
    expect(await storedBots()).to.eql(await fixture('bots-database-v1.json'));
  });

  it('stay where version 1 has stored them while the database cannot be used', async () => {
    Object.assign(localStorage, await fixture('bot-v1.json'));
    denyStorage();
    expect(botListOf(await mountArena())).to.eql(['Größter Bot Written here']);
    expect(localStorage).to.have.length(1);
  });

  it('show another tab’s changes, and both versions stay if two tabs change one at the same time', async () => {
    const first = await mountArena();
    await click('Write a bot');
    closeTab();
    const second = await mountArena();
    await fill(shown('[name=name]', first), 'Ada');
    await eventually(() => expect(botListOf(second)).to.eql(['Ada Written here']));
    for (const [index, tab] of [first, second].entries()) writeCode(tab, `${FIRST} // ${index}`);
    for (const tab of [first, second])
      await eventually(() => expect(botListOf(tab)).to.eql(['Ada Written here', 'Ada (2) Written here']));
    expect((await storedBots()).map(({ source }) => source.at(-1))).to.have.members(['0', '1']);
  });

  it('are not removed by one tab while another changes them', async () => {
    const first = await mountArena();
    await click('Write a bot');
    await first.settled;
    const second = await mountArena();
    await click(await control('Remove', second));
    const yes = await control('Yes');
    writeCode(first, FIRST);
    const saving = sinon.stub(BroadcastChannel.prototype, 'postMessage');
    await first.settled;
    saving.restore();
    await click(yes);
    await second.settled;
    expect((await storedBots()).map(({ source }) => source)).to.eql([FIRST]);
  });

  it('say so when the browser cannot store them, and are downloaded under their author’s name', async () => {
    const downloads = catchDownloads();
    denyStorage();
    const tab = await mountArena();
    await click('Add');
    await eventually(() => expect(textOf(shown('#failure', tab))).to.include('cannot keep the bot'));
    await click('Download');
    await typeText('Jörg Weiß');
    await pressKeys('Enter');
    await click('Download');
    expect(downloads.map(({ name }) => name)).to.eql(['Jörg-Weiß.js', 'Jörg-Weiß.js']);
    expect(await downloads[0].text()).to.equal(codeIn(tab));
  });

  it('have a starter folder in other languages, which is downloaded as a zip', async () => {
    const downloads = catchDownloads();
    await mountArena();
    await click('C#');
    expect(downloads.map(({ name }) => name)).to.eql(['tetris-bot-csharp.zip']);
    const files = unzipSync(new Uint8Array(await downloads[0].arrayBuffer()));
    expect(Object.keys(files).map((path) => path.replace('csharp/', ''))).to.have.members([
      'Bot.cs',
      'Bot.csproj',
      'Program.cs',
      'README.txt',
      'Tetris.cs',
    ]);
    expect(strFromU8(files['csharp/Bot.cs'])).to.include('Placement Choose(View view)');
  });

  it('are removed only after a question if their code would be lost', async () => {
    const tab = await mountArena();
    await click('Write a bot');
    await dropBots(tab, { 'ada.js': FIRST });
    await click('Remove');
    expect(botListOf(tab)).to.eql(['My bot Written here']);
    await click('Remove');
    await click('Yes');
    expect(botListOf(tab)).to.be.empty;
    expect(botListOf(await reload(tab))).to.be.empty;
  });
});

describe('a contest', () => {
  it('says what it lacks, and does not start', async () => {
    const tab = await mountArena();
    expect(statusOf(tab)).to.equal('Add a bot first.');
    await click('Write a bot');
    await fillForm(tab, { Discipline: 'versus' });
    expect(statusOf(tab)).to.equal('A match needs two bots.');
    await fillForm(tab, { Rounds: '1e3' });
    await click('Start the contest');
    expect(statusOf(tab)).to.equal('“Rounds” takes a whole number from 1 to 100.');
  });

  it('gives a table, any round to watch, and sheets', async () => {
    const downloads = catchDownloads();
    const tab = await mountArena();
    await dropBots(tab, { 'first.js': FIRST });
    await click('Add');
    await fillForm(tab, { Rounds: '2', 'Piece limit': '25' });
    await click('Start the contest');
    await contestEnded(tab);
    expect(statusOf(tab)).to.equal('Games played: 4 of 4.');
    expect(tableOf(tab)).to.eql(['Tidy 2/2', 'first 0/2']);
    expect(textOf(shown('td.figure', tab))).to.equal('25.0 ± 0.0 25–25');

    await click('Watch first');
    const { replay } = await watched();
    await fill(await control(/^Round/), '1');
    expect((await watched()).replay.setup.seed).not.to.equal(replay.setup.seed);
    await pressKeys('Escape');
    await click('Rounds as CSV');
    const sheet = new TextDecoder('utf-16').decode(await downloads[0].arrayBuffer());
    expect(sheet.trim().split('\r\n')).to.have.length(5);
  });

  it('shows both fields of a match, and who has failed', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': FIRST, 'ben.js': 'export default () => 7;' });
    await fillForm(tab, { Discipline: 'versus' });
    await click('Start the contest');
    await contestEnded(tab);
    await click('Watch ada');
    await watched();
    expect(dialogOf(tab)).to.match(/won against ben.*ben – Piece 1: .* it returned: 7/);
    expect(textOf(shown('tetris-opponent'))).to.equal('ben');
  });

  it('lets equal bots tie, marks them, counts draws, and gives no place to a bot that cannot play', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': FIRST, 'ben.js': `  ${FIRST}\r\n`, 'cem.js': 'export default (' });
    await playContest(tab, { Discipline: 'versus' });
    expect(placesOf(tab)).to.eql(['1', '1', '–']);
    expect(textOf(shown('thead', tab))).to.include('Won Drawn Rows sent');
    expect(textOf(shown('tbody', tab))).to.match(/^1 ada 2\/4 2 .* Same code as ben$/);
  });

  it('has a table for each discipline, which says what it was played with', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': FIRST });
    await playContest(tab, {});
    await fillForm(tab, { Discipline: 'dig' });
    expect(tableOf(tab)).to.be.empty;
    await playContest(tab, { Discipline: 'dig' });
    await dropBots(tab, { 'ben.js': FIRST });
    await fillForm(tab, { Seed: 'other', 'Piece limit': '9' });
    expect(tableOf(tab)).to.eql(['ada 1/1']);
    expect(textOf(shown('caption', tab))).to.match(/^Survival: .*Seed: arena · Piece limit: 6 /);
    expect(statusOf(tab)).to.include('The bots have changed');
  });

  it('shows the rounds so far after a moment, and counts only those that all bots have played', async () => {
    setCores(1);
    const tab = await mountArena();
    await dropBots(tab, { 'first.js': FIRST, 'waits.js': WAITS });
    await fillForm(tab, {});
    stopClock();
    shown('.run', tab).click();
    const frame = await until(() => all('iframe')[0]);
    await eventually(() => expect(frame.isConnected).to.be.false);
    expect(tableOf(tab)).to.be.empty;
    await eventually(() => {
      passTime(10);
      expect(tableOf(tab)).to.eql(['first 0/0', 'waits 0/0']);
    });
    expect(shown('[part~=run]', tab).getAttribute('aria-disabled')).to.equal('true');
    expect(await shown('tetris-lab', tab).run()).to.be.null;
    await click('Stop', shown('.contest', tab));
    await contestEnded(tab);
    expect(placesOf(tab)).to.eql(['–', '–']);
    expect(textOf(shown('caption', tab))).to.include('all bots have played, 0 of 1');
  });

  it('can be stopped, and ends with its page', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'waits.js': WAITS });
    await fillForm(tab, {});
    for (const end of [() => click('Stop', shown('.contest', tab)), async () => tab.remove()]) {
      await click('Start the contest');
      await eventually(() => expect(all('iframe')).to.have.length(1));
      await end();
      await eventually(() => expect(all('iframe')).to.be.empty);
    }
  });
});

describe('a person against a bot', () => {
  it('plays a match, is told why the bot has lost, and goes back', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': 'export default (view) => view.pieces ? oops : view.placements[0];' });
    await fillForm(tab, {});
    stopClock();
    await click('Play against it');
    const game = shown('tetris-app', tab);
    sinon.stub(console, 'warn');
    game.send({ type: 'start' });
    await eventually(() => {
      passTime(5);
      expect(game.state.status).to.equal('over');
    });
    await rendered();
    expect(game.state.opponent.board.join('')).to.match(/^(\.*\w){4}\.*$/);
    expect(textOf(shown('#match-failure', tab))).to.match(/error in line 1: ReferenceError/);
    await click('Back to the arena');
    expect(textOf(focused())).to.equal('ada From a file');
    await eventually(() => expect(all('iframe')).to.be.empty);
  });
});
