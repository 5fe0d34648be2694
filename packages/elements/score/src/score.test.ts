import '@tetris-elements/game';
import {
  columnOf,
  expect,
  mount,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
} from '../../../../test/harness/index.js';
import './index.js';

describe('<tetris-score>', () => {
  let clock;
  async function started(attributes) {
    clock = stopClock();
    const game = await mount(`<tetris-game ${attributes}><tetris-score></tetris-score></tetris-game>`);
    game.send({ type: 'start' });
    await rendered();
    return game;
  }

  it('LF170, LF210: shows the points, also during a pause, in which its clock stands', async () => {
    const game = await started('queue="O" start-board="XXXX..XXXX/XXXX..XXXX"');
    tap(game, 'hard-drop');
    clock.tick(3400);
    game.send({ type: 'pause' });
    expect(clock.countTimers()).to.equal(0);
    await clock.tickAsync(9000);
    expect(textOf(game)).to.equal('Score 30 Lines 2 Time 0:03');
  });

  it('shows a puzzle’s goal in place of the garbage', async () => {
    const text = textOf(await started('mode="dig" goal-lines="3"'));
    expect(text).to.include('Lines 0/3').and.not.include('Garbage');
  });

  it('ticks by itself while no state arrives', async () => {
    const game = await started('mode="relaxed"');
    clock.tick(3_661_000);
    await rendered();
    expect(textOf(game)).to.include('Time 1:01:01');
  });

  it('counts down in ultra', async () => {
    const game = await started('mode="ultra"');
    expect(textOf(game)).to.include('Time 2:00');
    await clock.tickAsync(1000);
    expect(textOf(game)).to.include('Time 1:59');
  });

  it('stands still during a countdown, with no timer of its own', async () => {
    clock = stopClock();
    const game = await mount('<tetris-game mode="ultra"></tetris-game>');
    game.send({ type: 'start', countdown: true });
    const timers = clock.countTimers();
    game.innerHTML = '<tetris-score></tetris-score>';
    await rendered();
    expect(clock.countTimers()).to.equal(timers);
    await clock.tickAsync(game.state.countdown + 999);
    expect(textOf(game)).to.include('Time 2:00');
    await clock.tickAsync(1);
    expect(textOf(game)).to.include('Time 1:59');
  });

  it('shows the garbage that has been dug, as a figure and a bar', async () => {
    const game = await started('mode="dig" rules="modern" queue="I" seed="1"');
    expect([textOf(shown('[part~=garbage]', game)), shown('[part~=lines]', game)]).to.deep.equal([
      'Garbage 0/18',
      undefined,
    ]);
    const gap = game.state.board.find((row) => row.includes('X')).indexOf('.');
    tap(game, 'rotate-right');
    while (columnOf(game) !== gap) tap(game, columnOf(game) < gap ? 'right' : 'left');
    tap(game, 'hard-drop');
    await rendered();
    expect(textOf(game)).to.include('Garbage 1/18');
    const bar = shown('[part=progress]', game);
    expect(parseFloat(getComputedStyle(bar, '::before').width)).to.be.closeTo(bar.offsetWidth / 18, 1);
  });

  it('has no bar in the classic game', async () => {
    expect(shown('[part=progress]', await started('goal-lines="4"'))).to.equal(undefined);
  });

  it('shows a puzzle’s goal and remaining pieces, in the reader’s language and numbers', async () => {
    const game = await started(
      'lang="de" rules="modern" queue="I" start-level="2" start-board="XXX....XXX" goal-lines="4" piece-limit="5"',
    );
    tap(game, 'hard-drop');
    await rendered();
    expect(textOf(game)).to.equal('Punkte 1.838 Zeilen 1/4 Figuren 4 Level 2 Zeit 0:00');
  });
});
