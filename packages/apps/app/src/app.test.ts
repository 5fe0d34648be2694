import { setViewport } from '@web/test-runner-commands';
import sinon from 'sinon';
import {
  all,
  buttonNames,
  click,
  control,
  expect,
  focused,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  topOut,
} from '../../../../test/harness/index.js';
import { dialog, mountApp as app } from '../test/screens.js';

describe('<tetris-app>', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));
  afterEach(() => setViewport({ width: 800, height: 600 }));

  async function started(attributes) {
    const game = await app(attributes);
    await click('Start');
    return game;
  }

  it('opens on the start area with the notice, in German and English', async () => {
    const game = await app('lang="de-AT"');
    expect(buttonNames(game)).to.include.members(['Start', 'Spielregeln', 'Beenden']);
    expect(textOf(game)).to.include('eingetragene Marke');
    game.lang = 'en';
    await rendered();
    expect(buttonNames(game)).to.include.members(['Start', 'Rules', 'Quit']);
    expect(textOf(game)).to.include('registered trademark');
  });

  it('runs no timer or frame callback while ready or paused', async () => {
    const frames = sinon.spy(window, 'requestAnimationFrame');
    const game = await app();
    expect(clock.countTimers()).to.equal(0);
    game.send({ type: 'start' });
    await rendered();
    tap(game, 'hard-drop');
    game.send({ type: 'pause' });
    await rendered();
    expect([game.state.status, clock.countTimers(), frames.callCount]).to.deep.equal(['paused', 0, 0]);
  });

  it('renders no element for a move', async () => {
    const game = await started();
    await rendered();
    tap(game, 'left', 'rotate-right');
    expect([game, ...all('*', game)].filter((element) => element.isUpdatePending)).to.eql([]);
  });

  it('the Rules view has the goal, the scoring and the keys of the chosen rules', async () => {
    await app();
    await click('Rules');
    expect(textOf(await dialog()))
      .to.include('fill whole rows')
      .and.include('1 row 10 2 rows 30 3 rows 60 4 rows 100')
      .and.include('Move left ← A')
      .and.not.include('Hold');
    await pressKeys('Escape');
    expect(textOf(focused())).to.equal('Rules');
    await click('Modern');
    await click('Sprint');
    await click('Rules');
    expect(textOf(await dialog()))
      .to.include('4 rows 800')
      .and.include('Hold C')
      .and.include('Clear 40 rows');
  });

  it('starts the rules and mode chosen in the start area, and offers no choice that the page has fixed', async () => {
    const game = await app('mode="ultra"');
    expect(all('[type=radio]', game).filter((radio) => radio.name === 'mode')).to.have.length(0);
    await click('Modern');
    expect(textOf(game)).to.include('Seven pieces').and.include('two minutes');
    await click('Start');
    expect(game.state).to.include({ rules: 'modern', mode: 'ultra', status: 'playing' });
  });

  it('LF190: Home asks first; No returns to the round, Yes to the start area', async () => {
    const game = await started();
    const { piece } = game.state;
    await click('Home');
    expect(shown('dialog', await dialog()).matches(':modal')).to.equal(true);
    clock.tick(5000);
    await click('No');
    expect([game.state.status, game.state.piece, focused().localName]).to.deep.equal([
      'playing',
      piece,
      'tetris-board',
    ]);
    await click('Home');
    await click('Yes');
    expect([game.state.status, textOf(focused())]).to.deep.equal(['ready', 'Start']);
  });

  it('Escape means No, and a paused round stays paused', async () => {
    const game = await started();
    await click('Pause');
    await click('Home');
    await dialog();
    await pressKeys('Escape');
    expect([game.state.status, shown('dialog', game)]).to.deep.equal(['paused', undefined]);
  });

  it('LF200: Quit asks during a round, and leaves only the icon, which opens the game again', async () => {
    const game = await started();
    const exits = record(game, 'tetris-exit');
    await click('Quit');
    await click('Yes');
    expect([buttonNames(game), textOf(game), exits.length]).to.deep.equal([['Open Tetris'], '', 1]);
    await pressKeys('Enter');
    expect([game.state.status, textOf(focused())]).to.deep.equal(['ready', 'Start']);
    await click('Quit');
    expect(game.state.status).to.equal('closed');
  });

  it('one dialog serves losing and winning', async () => {
    const game = await started('queue="I" start-board="XXX....XXX" goal-lines="1"');
    tap(game, 'left');
    topOut(game);
    expect(textOf(await dialog()))
      .to.include('Game over')
      .and.include('reached the top');
    clock.tick(1000);
    await click('Play again');
    await pressKeys('Space');
    expect(textOf(await dialog()))
      .to.include('You won!')
      .and.include('Score 10');
    clock.tick(1000);
    await click('Home');
    expect([game.state.status, textOf(focused())]).to.deep.equal(['ready', 'Start']);
  });

  it('shows a sprint’s time in hundredths', async () => {
    const game = await started('lang="de" mode="sprint" queue="I" start-board="XXX....XXX" goal-lines="1"');
    clock.tick(game.state.countdown + 2345);
    tap(game, 'hard-drop');
    expect(textOf(await dialog())).to.include('Zeit 0:02,34');
  });

  it('closes a dialog when a script starts the round', async () => {
    const game = await app();
    await click('Rules');
    await dialog();
    game.send({ type: 'start' });
    await rendered();
    expect([game.state.status, shown('dialog', game)]).to.deep.equal(['playing', undefined]);
  });

  for (const [width, height, buttons] of [
    [320, 568, 'under'],
    [360, 640, 'under'],
    [768, 1024, 'beside'],
    [1366, 650, 'beside'],
    [1920, 1080, 'beside'],
    [740, 360, 'beside'],
  ]) {
    for (const rules of ['bib', 'modern']) {
      it(`fits ${width} × ${height} under ${rules}, with the buttons ${buttons} the field`, async () => {
        await setViewport({ width, height });
        const game = await app(`lang="de" style="position: absolute; top: 0; left: 0"`);
        game.send({ type: 'configure', settings: { rules } });
        for (const type of ['abort', 'start', 'pause']) {
          game.send({ type });
          await rendered();
          expect(game.offsetHeight, `height after ${type}`).to.be.at.most(height);
          expect(game.scrollWidth, `width after ${type}`).to.be.at.most(width);
        }
        const field = shown('tetris-board', game).getBoundingClientRect();
        const left = (await control('Nach links')).getBoundingClientRect();
        expect(buttons === 'under' ? left.top - field.bottom : left.left - field.right).to.be.above(0);
      });
    }
  }
});
