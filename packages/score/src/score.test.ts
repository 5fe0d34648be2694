import '@tetris-elements/game';
import { expect, mount, rendered, stopClock, tap, textOf } from '../../../test/harness/index.js';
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

  it('shows a puzzle’s goal and remaining pieces, in the reader’s language and numbers', async () => {
    const game = await started(
      'lang="de" rules="modern" queue="I" start-level="2" start-board="XXX....XXX" goal-lines="4" piece-limit="5"',
    );
    tap(game, 'hard-drop');
    await rendered();
    expect(textOf(game)).to.equal('Punkte 1.838 Zeilen 1/4 Figuren 4 Level 2 Zeit 0:00');
  });
});
