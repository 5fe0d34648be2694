import sinon from 'sinon';
import '@tetris-elements/game';
import { axeFaultsInEveryTheme } from '../../../../test/harness/axe.js';
import {
  all,
  buttonNames,
  click,
  control,
  eventually,
  expect,
  expectText,
  focused,
  freshStorage,
  mount,
  nameOf,
  pickFile,
  rendered,
  stopClock,
  tap,
  textOf,
} from '../../../../test/harness/index.js';
import { fixture, install, recordsOf } from '../../../shared/store/test/raw.js';
import './index.js';

describe('<tetris-saves>, the list', () => {
  let storage, database, game, round;
  before(async () => ({ round } = (await fixture()).stores.saves.records[0][1]));
  beforeEach(() => {
    storage = freshStorage();
    database = `tetris-elements/tetris/${storage}`;
  });

  const markup = (attributes = 'lang="en"', view = 'all') =>
    `<tetris-game storage="${storage}" ${attributes}><tetris-saves view="${view}"></tetris-saves></tetris-game>`;
  const says = (text, root = game) => expectText(root, text);
  const rows = (root = game) => all('li', root).map(textOf);
  const scored = (score) => ({ savedAt: score * 1000, round: { ...round, score } });

  async function listing(saves) {
    await install(database, { saves });
    game = await mount(markup());
    await eventually(() => expect(rows()).not.to.eql([]));
  }
  async function save() {
    game.send({ type: 'save' });
    await eventually(() => expect(game.state.saving).to.equal(false));
  }
  function pick(content) {
    const input = pickFile(game, content, 'round.json');
    expect(input.value, 'ready for the same file again').to.equal('');
  }

  it('opens on request on a first visit, so that a file can be imported, and passes the focus on', async () => {
    game = await mount(markup());
    await click('Load game');
    await control('Import file');
    expect(nameOf(focused())).to.equal('Saved games');
  });

  it('LF230: lists a save by date and time, loads it, and Start continues it', async () => {
    stopClock();
    game = await mount(markup('lang="de"'));
    game.send({ type: 'start' });
    tap(game, 'left', 'hard-drop');
    const { board, piece, next } = game.state;
    await save();
    game.send({ type: 'abort' });
    await click(/^Laden 14.03.2026, 09:26:53 /);
    await says('ist geladen');
    expect(game.state).to.deep.include({ status: 'ready', loaded: true });
    expect(all('[part=thumbnail] i', game)).to.have.length(8);
    game.send({ type: 'start' });
    expect(game.state).to.deep.include({ status: 'playing', board, piece, next });
  });

  it('LF230: offers no loading while a round runs', async () => {
    await install(database);
    game = await mount(markup('lang="en"', 'list'));
    await control(/^Load /);
    game.send({ type: 'start' });
    await rendered();
    expect(buttonNames(game)).to.deep.equal(['Export', 'Delete', 'Import file']);
  });

  it('save: at each position in the bag, the same pieces follow as without the save', async () => {
    stopClock();
    game = await mount(markup('lang="en" rules="modern" seed="bag"'));
    const drop = (count) =>
      Array.from({ length: count }, (_, index) => {
        tap(game, ...Array(4).fill(index % 2 ? 'left' : 'right'), 'hard-drop');
        return [game.state.piece, game.state.next];
      });
    for (let position = 0; position < 7; position++) {
      game.send({ type: 'start' });
      drop(position);
      await save();
      const future = drop(8);
      game.send({ type: 'abort' });
      await eventually(() => expect(rows()).to.have.length(position + 1));
      (await control(/^Load /)).click();
      game.send({ type: 'start' });
      expect(drop(8)).to.deep.equal(future);
      game.send({ type: 'abort' });
    }
  });

  it('deletes a save only after a question, and keeps the focus', async () => {
    await listing([scored(1), scored(2)]);
    await click('Delete');
    await click('No');
    expect(await recordsOf(database, 'saves')).to.have.length(2);
    await click('Delete');
    await click('Yes');
    await eventually(() => expect(rows()).to.have.length(1));
    expect(rows()[0]).to.include('Score 1 ');
    expect(nameOf(focused())).to.equal('Saved games');
  });

  it('shows the other saves beside damaged ones, and keeps and names a newer one', async () => {
    const newer = { savedAt: 0, round: { ...round, version: 99 } };
    await listing([scored(7), {}, { savedAt: 1e99, round: { ...round, stack: 5 } }, newer]);
    expect(rows()[0]).to.include('newer version');
    expect(rows().slice(1, 3)).to.deep.equal(Array(2).fill('Unknown date The data is damaged.'));
    expect(rows()[3]).to.include('Score 7 ').and.include('Modern');
    expect(buttonNames(game).filter((name) => name.startsWith('Load'))).to.have.length(1);
    expect(await recordsOf(database, 'saves')).to.have.length(4);
  });

  it('pages, newest first, and steps back when the last page is emptied', async () => {
    await listing(Array.from({ length: 11 }, (_, index) => scored(index + 1)));
    expect(rows()).to.have.length(10);
    expect(rows()[0]).to.include('Score 11 ');
    await click('Older saves');
    await says('11–11 of 11');
    await click('Delete');
    await click('Yes');
    await eventually(() => expect(rows()).to.have.length(10));
    expect(rows().at(-1)).to.include('Score 2 ');
  });

  it('moves a round to another computer as a file', async () => {
    await listing([{ savedAt: new Date('2026-03-14T09:26:53').getTime(), round }]);
    const download = sinon.stub(HTMLAnchorElement.prototype, 'click');
    const addresses = sinon.spy(URL, 'createObjectURL');
    await click('Export');
    expect(download.firstCall.thisValue.download).to.equal('tetris-2026-03-14-09-26-53.json');
    game.storage = freshStorage();
    await says('No saved games yet');
    pick(addresses.firstCall.args[0]);
    await click(/^Load /);
    expect(game.state).to.deep.include({ loaded: true, score: round.score });
  });

  it('refuses a bad file with its reason, and nothing changes', async () => {
    await listing([scored(1)]);
    const text = JSON.stringify(round);
    const files = {
      'cut off': text.slice(0, -9),
      'not JSON': 'GIF89a',
      'not a saved game': '{}',
      'The limit is 1 MB': text + ' '.repeat(1_000_000),
      'newer version': JSON.stringify({ ...round, version: 99 }),
      'not possible': JSON.stringify({ ...round, lines: 5 }),
    };
    for (const [reason, content] of Object.entries(files)) {
      pick(content);
      await says(reason);
    }
    expect(await recordsOf(database, 'saves')).to.have.length(1);
  });

  it('shows at once what another game of the same storage name saves', async () => {
    const other = await mount(markup('lang="en"', 'list'));
    await says('No saved games yet', other);
    game = await mount(markup());
    game.send({ type: 'start' });
    await save();
    await eventually(() => expect(rows(other)).to.have.length(1));
  });

  it('passes axe in every theme', async () => {
    await listing([{}, ...Array(10).fill(scored(1)), {}]);
    all('.base', game)[0].style.background = 'var(--_surface)';
    pick('');
    await says('empty');
    expect(await axeFaultsInEveryTheme(game)).to.eql([]);
  });
});
