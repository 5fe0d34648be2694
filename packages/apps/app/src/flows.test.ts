import {
  buttonNames,
  click,
  columnOf,
  control,
  eventually,
  expect,
  focused,
  nameOf,
  pressKeys,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  topOut,
  typeText,
  until,
} from '../../../../test/harness/index.js';
import { dialog, frontDialog, mountApp, part } from '../test/screens.js';

describe('ways through <tetris-app>', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));

  async function started(attributes = 'rules="modern"') {
    const game = await mountApp(attributes);
    await click('Start');
    return game;
  }

  async function finish(game) {
    clock.tick(3000);
    topOut(game);
    await part('name-field');
    clock.tick(1000);
  }

  const replayed = () =>
    until(() => shown('tetris-replay')?.state?.status === 'playing' && shown('tetris-replay'));

  it('the start area has the scores and four buttons, each the only one of its name', async () => {
    const game = await mountApp('lang="de"');
    await part('empty');
    expect(textOf(game)).to.include('Bestenliste b.i.b. · Marathon Noch leer.');
    const contents = { 'Spiel laden': '.none', Einstellungen: '.form', Spielregeln: 'table' };
    for (const [name, content] of Object.entries(contents)) {
      await click(name);
      await until(() => shown(content, game));
      expect(textOf(shown('h2', await dialog()))).to.equal(name);
      await click('Schließen');
    }
    expect(buttonNames(game)).to.deep.equal([
      'Beenden',
      'Start',
      'Spiel laden',
      'Einstellungen',
      'Spielregeln',
    ]);
  });

  it('plays a whole round by pointer alone', async () => {
    const game = await mountApp('queue="T"');
    await click('Relaxed');
    await click('Start');
    await click('Move left');
    expect(columnOf(game)).to.equal(2);
    for (const name of ['Turn right', 'Move right', 'Pause', 'Resume']) await click(name);
    expect([game.state.status, columnOf(game)]).to.deep.equal(['playing', 4]);
    while (game.state.status === 'playing') await click('Drop, Space');
    await dialog();
    clock.tick(1000);
    await click('Play again');
    expect(game.state).to.include({ status: 'playing', mode: 'relaxed' });
  }).timeout(60_000);

  it('hints for the first two pieces of a player’s first round, with the keys in force', async () => {
    const game = await mountApp();
    game.send({ type: 'configure', settings: { keys: { ...game.state.settings.keys, left: ['Digit7'] } } });
    await click('Start');
    const hint = await part('hint');
    expect(hint.textContent).to.include('Fill whole rows!').and.include('Move with 7 and →');
    const hinting = async () => (
      await rendered(),
      !!shown('[part=hint]', game)?.checkVisibility({ visibilityProperty: true })
    );
    tap(game, 'hard-drop');
    expect(await hinting()).to.equal(true);
    tap(game, 'hard-drop');
    expect(await hinting()).to.equal(false);
    game.send({ type: 'restart' });
    await rendered();
    expect(shown('[part=hint]', game)).to.be.undefined;
    game.send({ type: 'abort' });
    await click('Start');
    expect(await hinting()).to.equal(false);
  });

  it('LF220, LF230: a saved round is loaded, says how to go on, and goes on with Start', async () => {
    const game = await started();
    tap(game, 'hard-drop');
    const { board, score, next } = game.state;
    await click('Save');
    await eventually(() => expect(textOf(game)).to.include('Saved.'));
    await click('Home');
    await click('Yes');
    await click('Load game');
    await click(/2026/);
    expect(textOf(game)).to.include('Your game is loaded.').and.include('Modern · Marathon');
    expect([frontDialog(), nameOf(focused())]).to.deep.equal([undefined, 'Start']);
    expect(buttonNames(game).filter((name) => /Start|Load game/.test(name))).to.have.length(2);
    await click('Start');
    expect(game.state).to.deep.include({ status: 'playing', board, score, next });
  });

  it('takes the save message away with its round', async () => {
    const game = await started();
    await click('Save');
    await eventually(() => expect(textOf(game)).to.include('Saved.'));
    topOut(game);
    await dialog();
    expect(textOf(game)).to.not.include('Saved.');
  });

  it('the name typed into the result is in the list, where the round can be watched', async () => {
    const game = await started();
    await finish(game);
    await click('Your name');
    await typeText('Ada');
    await click('Home');
    await click('Watch: place 1, Ada');
    expect((await replayed()).state.rules).to.equal('modern');
    await pressKeys('Escape');
    expect([game.state.status, nameOf(focused())]).to.deep.equal(['ready', 'Watch: place 1, Ada']);
  });

  it('watches the round from its result, and comes back to it with the name kept', async () => {
    const game = await started();
    await finish(game);
    await click('Your name');
    await typeText('Ada');
    await click('Watch');
    expect((await replayed()).replay).to.deep.equal(game.replay);
    await click('Close');
    expect([game.state.status, (await control('Your name')).value]).to.deep.equal(['over', 'Ada']);
  });

  it('plays on from a replay, with the dialog closed and the keys on the board', async () => {
    const game = await started();
    await finish(game);
    await click('Watch');
    await replayed();
    await click('Play from here');
    await eventually(() => expect([game.state.status, Boolean(frontDialog())]).to.eql(['playing', false]));
    expect([focused(), game.state.assisted]).to.deep.equal([shown('[part=board]', game), true]);
    clock.tick(game.state.countdown);
    const column = columnOf(game);
    await pressKeys('ArrowLeft');
    expect(columnOf(game)).to.equal(column - 1);
  });

  it('a setting changed in the pause applies to the round, which stays paused until Resume', async () => {
    const game = await started('');
    await click('Pause');
    await click('Settings');
    await click('Field');
    await click(await control(/^Ghost/));
    await click('Close');
    expect([game.state.status, nameOf(focused())]).to.deep.equal(['paused', 'Settings']);
    await click('Resume');
    expect(game.state.ghost.cells).to.have.length(4);
  });

  it('lets a page style the mute and save buttons', async () => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('tetris-app::part(mute), tetris-app::part(save) { order: 7 }');
    document.adoptedStyleSheets = [sheet];
    await started();
    const buttons = [await part('mute'), await part('save')];
    const orders = buttons.map((button) => getComputedStyle(button).order);
    document.adoptedStyleSheets = [];
    expect(orders).to.deep.equal(['7', '7']);
  });
});
