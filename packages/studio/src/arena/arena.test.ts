import sinon from 'sinon';
import {
  all,
  click,
  control,
  eventually,
  expect,
  focused,
  passTime,
  pressKeys,
  rendered,
  shown,
  stopClock,
  textOf,
  typeText,
  until,
} from '../../../../test/harness/index.js';
import {
  arrange,
  contestEnded,
  dropBots,
  FIRST,
  mountArena,
  rosterOf,
  statusOf,
  tableOf,
} from '../../test/arena-tab.js';
import { dialogText } from '../../test/results-tab.js';
import { catchDownloads } from '../../test/tab.js';
import { fill } from '../../test/writing.js';

const watched = () => until(() => shown('tetris-replay'), 'the replay');

describe('the arena’s bots', () => {
  it('are written in the page, tried at once, and there after a reload', async () => {
    const tab = await mountArena();
    await click('Write a bot');
    await arrange(tab, {});
    await click('Try it');
    expect((await watched()).replay.result).to.include({ reason: 'piece-limit', elapsed: 1800 });
    await pressKeys('Escape');

    const code = shown('textarea', tab);
    code.focus();
    code.setSelectionRange(0, 0);
    await typeText('if (');
    expect(textOf(shown('#flaw', tab))).to.match(/error in line 2: SyntaxError/);
    const again = await mountArena();
    expect(rosterOf(again)).to.eql(['My bot Has an error']);
    expect(shown('textarea', again).value).to.equal(code.value);
  });

  it('open as version 1 has kept them, and a damaged one is left alone', async () => {
    const kept = await (await fetch(new URL('../../test/bot-v1.json', import.meta.url))).json();
    Object.assign(localStorage, kept, { 'tetris-elements/studio/bot-1/0': '{' });
    const tab = await mountArena();
    expect(rosterOf(tab)).to.eql(['Größter Bot Written here']);
    expect(shown('textarea', tab).value).to.include('  return placements[0];\n');
    expect(localStorage).to.have.length(2);
  });

  it('follow another tab, which costs one reading however many they are', async () => {
    const keep = (id, name) =>
      localStorage.setItem(`tetris-elements/studio/bot-1/${id}`, JSON.stringify({ name, source: FIRST }));
    for (const id of '123') keep(id, `Bot ${id}`);
    const tab = await mountArena();
    keep('2', 'Renamed');
    const readings = sinon.spy(Storage.prototype, 'getItem');
    window.dispatchEvent(new StorageEvent('storage', { key: 'tetris-elements/studio/bot-1/2' }));
    await rendered();
    expect([rosterOf(tab)[1], readings.callCount]).to.eql(['Renamed Written here', 1]);
  });

  it('say so when the browser cannot keep them, and can be downloaded', async () => {
    const downloads = catchDownloads();
    sinon.stub(Storage.prototype, 'setItem').throws();
    const tab = await mountArena();
    await click('Add');
    expect(textOf(shown('#flaw', tab))).to.include('cannot keep the bot');
    await click('Download');
    expect(downloads[0].name).to.equal('Tidy.js');
    expect(await downloads[0].text()).to.equal(shown('textarea', tab).value);
  });

  it('are removed only after a question if their code would be lost', async () => {
    const tab = await mountArena();
    await click('Write a bot');
    await dropBots(tab, { 'ada.js': FIRST });
    await click('Remove');
    expect(rosterOf(tab)).to.eql(['My bot Written here']);
    await click('Remove');
    await click('Yes');
    expect(rosterOf(tab)).to.be.empty;
    expect(localStorage).to.have.length(0);
  });

  it('come from a class’s files, however they were saved, and are not kept for the next person', async () => {
    const tab = await mountArena();
    const utf16 = Uint16Array.from(`\ufeff${FIRST}`, (letter) => letter.charCodeAt(0));
    await dropBots(tab, {
      'bom.js': `\ufeff${FIRST}\r\n`,
      'notepad.js.txt': utf16,
      '<b>Ada.MJS': FIRST,
      'needs.js': `import 'https://example.invalid/x.js'; ${FIRST}`,
      'bot.py': 'print()',
      'blank.js': ' \n',
      'huge.js': new Uint8Array(10_000_001),
    });
    expect(rosterOf(tab)).to.eql([
      'bom From a file',
      'notepad From a file',
      '<b>Ada From a file',
      'needs Has an error',
    ]);
    expect(textOf(shown('.roster [role=status]', tab))).to.match(
      /^bot.py ?: Only .js.*blank.js ?: The file is empty.*huge.js ?: The file is larger than 10 MB/,
    );
    expect(localStorage).to.have.length(0);
  });
});

describe('a contest', () => {
  it('says what it lacks, and does not start', async () => {
    const tab = await mountArena();
    expect(statusOf(tab)).to.equal('Add a bot first.');
    await click('Write a bot');
    await arrange(tab, { Discipline: 'versus' });
    expect(statusOf(tab)).to.equal('A match needs two bots.');
    await arrange(tab, { Rounds: '1e3' });
    await click('Start the contest');
    expect(statusOf(tab)).to.equal('“Rounds” takes a whole number from 1 to 100.');
  });

  it('gives a table, any round to watch, and sheets', async () => {
    const downloads = catchDownloads();
    const tab = await mountArena();
    await dropBots(tab, { 'first.js': FIRST });
    await click('Add');
    await arrange(tab, { Rounds: '2', 'Piece limit': '25' });
    await click('Start the contest');
    await contestEnded(tab);
    expect(statusOf(tab)).to.equal('Rounds played: 4 of 4.');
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
    await arrange(tab, { Discipline: 'versus' });
    await click('Start the contest');
    await contestEnded(tab);
    await click('Watch ada');
    await watched();
    expect(dialogText(tab)).to.match(/won against ben.*ben – Piece 1: .* it returned: 7/);
    expect(textOf(shown('tetris-opponent'))).to.equal('ben');
  });

  it('shows the rounds so far after a moment, not after each of them', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'first.js': FIRST, 'waits.js': 'export default () => new Promise(() => {});' });
    await arrange(tab, {});
    stopClock();
    shown('.run', tab).click();
    const frame = await until(() => all('iframe')[0]);
    await eventually(() => expect(frame.isConnected).to.be.false);
    expect(tableOf(tab)).to.be.empty;
    await eventually(() => {
      passTime(10);
      expect(tableOf(tab)).to.eql(['first 1/1', 'waits 0/0']);
    });
  });

  it('can be stopped, and ends with its page', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'waits.js': 'export default () => new Promise(() => {});' });
    await arrange(tab, {});
    for (const end of [() => click('Stop'), async () => tab.remove()]) {
      await click('Start the contest');
      expect(all('iframe')).to.have.length(1);
      await end();
      await eventually(() => expect(all('iframe')).to.be.empty);
    }
  });
});

describe('a person against a bot', () => {
  it('plays a match, hears why the bot has lost, and goes back', async () => {
    const tab = await mountArena();
    await dropBots(tab, { 'ada.js': 'export default (view) => view.pieces ? oops : view.placements[0];' });
    await arrange(tab, {});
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
    expect(textOf(shown('.challenge [role=status]', tab))).to.match(/error in line 1: ReferenceError/);
    await click('Back to the arena');
    expect(textOf(focused())).to.equal('ada From a file');
    expect(all('iframe')).to.be.empty;
  });
});
