import '@tetris-elements/board';
import { Chronicle, Playback } from '@tetris-elements/engine';
import { readReplay, readRound } from '@tetris-elements/formats';
import {
  columnOf,
  expect,
  keyDown,
  keyUp,
  mount,
  pressKeys,
  stopClock,
  topOut,
} from '../../../../test/harness/index.js';
import './index.js';

describe('the presses that count for finesse', () => {
  let clock, game;
  beforeEach(async () => {
    clock = stopClock();
    game = await mount(`<tetris-game rules="modern" mode="relaxed" queue="OO">
      <tetris-board style="--tetris-cell-size: 20px"></tetris-board></tetris-game>`);
    game.focus();
    await pressKeys('Enter');
  });

  async function slideOnAndDrop() {
    clock.tick(1000);
    await keyUp('ArrowLeft');
    await pressKeys('Space');
  }

  it('have a direction that is held through a pause once, in the replay too', async () => {
    await keyDown('ArrowLeft');
    await pressKeys('p', 'p');
    expect(columnOf(game)).to.equal(3);
    await slideOnAndDrop();
    expect(game.state.stats).to.include({ keys: 2, finesseFaults: 0 });
    topOut(game);
    const [move] = Chronicle.of(new Playback(readReplay(game.replay).value).last).moves;
    expect(move.stats).to.include({ keys: 2, finesseFaults: 0 });
  });

  it('have it once through a save, which holds no key', async () => {
    let saved;
    game.addEventListener('tetris-save', ({ detail }) => detail.respondWith((saved = detail.round)));
    await keyDown('ArrowLeft');
    game.send({ type: 'save' });
    await clock.tickAsync(0);
    await slideOnAndDrop();
    expect(game.state.stats).to.include({ keys: 2, finesseFaults: 0 });
    expect(readRound(saved).value.directions).to.eql([]);
  });

  it('have a direction that is pressed anew in the pause twice', async () => {
    await keyDown('ArrowLeft');
    await pressKeys('p');
    await keyUp('ArrowLeft');
    await keyDown('ArrowLeft');
    await pressKeys('p');
    await slideOnAndDrop();
    expect(game.state.stats).to.include({ keys: 3, finesseFaults: 1 });
  });
});
