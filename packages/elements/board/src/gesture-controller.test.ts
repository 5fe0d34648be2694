import { executeServerCommand, sendMouse } from '@web/test-runner-commands';
import sinon from 'sinon';
import '@tetris-elements/game';
import '@tetris-elements/replay';
import {
  all,
  centreOf,
  click,
  columnOf,
  expect,
  mount,
  mouse,
  needs,
  pressKeys,
  record,
  rendered,
  rowOf,
  shown,
  stopClock,
  tap,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import './index.js';

const CELL = 20;

describe('gestures on the field', () => {
  let clock, game, place, actions, locks;

  beforeEach(async () => {
    clock = stopClock();
    sinon.stub(Event.prototype, 'timeStamp').get(() => performance.now());
    game = await mount(
      `<tetris-game mode="relaxed" queue="TO" start-board="${'XXXXXXXXX./'.repeat(12)}" style="--tetris-cell-size: ${CELL}px">
        <tetris-board></tetris-board>
      </tetris-game>`,
    );
    game.send({ type: 'start' });
    await until(() => shown('.gestures', game));
    [actions, locks] = [record(game, 'tetris-action'), record(game, 'tetris-lock')];
  });

  const frame = () => new Promise(requestAnimationFrame);

  async function touch(type) {
    await needs('touch');
    await executeServerCommand('touch', { type, points: type === 'touchEnd' ? [] : [{ ...place, id: 1 }] });
    // Moves are delivered with the next frame.
    await frame();
  }

  async function putDown() {
    const { x, y } = shown('[part=field]', game).getBoundingClientRect();
    place = { x: x + 5 * CELL, y: y + 2 * CELL };
    await touch('touchStart');
  }

  async function slide(columns, rows, milliseconds) {
    for (let step = 0; step < 4; step++) {
      clock.tick(milliseconds / 4);
      place = { x: place.x + (columns * CELL) / 4, y: place.y + (rows * CELL) / 4 };
      await touch('touchMove');
    }
  }

  const lift = () => touch('touchEnd');
  const done = () => actions.map(({ action }) => action);

  describe('with a finger', () => {
    it('moves a column for each cell of a drag, there and back', async () => {
      await putDown();
      await slide(3.2, 0, 400);
      expect(columnOf(game)).to.equal(6);
      await slide(-2.4, 0, 40);
      await lift();
      expect(done()).to.deep.equal(['right', 'right', 'right', 'left', 'left']);
    });

    it('turns on a tap, but not on a long press', async () => {
      for (const milliseconds of [100, 1000]) {
        await putDown();
        clock.tick(milliseconds);
        await lift();
      }
      expect(done()).to.deep.equal(['rotate-right']);
    });

    it('drops on a flick, in the same column although the thumb drifts', async () => {
      await putDown();
      await slide(1.4, 4, 60);
      await lift();
      expect(locks.map(({ piece }) => piece.cells[0])).to.deep.equal([[4, 6]]);
    });

    it('lowers on a slow drag, and never locks by it', async () => {
      await putDown();
      await slide(0, 3.2, 500);
      expect(rowOf(game)).to.equal(3);
      await slide(0, 10, 1500);
      await lift();
      expect([rowOf(game), locks]).to.deep.equal([6, []]);
    });

    it('does not drop after a quick drag that came to rest', async () => {
      await putDown();
      await slide(0, 4, 60);
      clock.tick(300);
      await lift();
      expect([rowOf(game), locks]).to.deep.equal([4, []]);
    });

    it('ends with its piece', async () => {
      await putDown();
      tap(game, 'hard-drop');
      await slide(3, 0, 200);
      await slide(0, 4, 60);
      await lift();
      expect(done()).to.deep.equal(['hard-drop']);
    });

    it('page scroll: keeps a drag from the page during play, and only then', async () => {
      const takenByPage = record(game, 'pointercancel');
      for (const [type, count] of [
        ['resume', 0],
        ['pause', 1],
      ]) {
        game.send({ type });
        await rendered();
        await putDown();
        await slide(0, 4, 400);
        await lift();
        expect(takenByPage, type).to.have.length(count);
      }
    });
  });

  it('makes no finesse fault of a drag to the wall, and a held key repeats again afterwards', async () => {
    await putDown();
    await slide(-4, 0, 400);
    await touch('touchEnd');
    expect(columnOf(game)).to.equal(0);
    tap(game, 'hard-drop');
    game.send({ type: 'press', action: 'left' });
    clock.tick(2000);
    expect(columnOf(game)).to.equal(0);
    tap(game, 'hard-drop');
    expect(game.state.stats).to.include({ pieces: 2, finesseFaults: 0 });
  });

  it('focus: a click gives the field its focus and turns nothing', async () => {
    document.activeElement.blur();
    game.send({ type: 'resume' });
    await click(game.firstElementChild);
    await pressKeys('ArrowLeft');
    expect(done()).to.deep.equal(['left']);
  });

  it('follows a mouse that drags, also off the field, and not one that hovers', async () => {
    const [x, y] = centreOf(game.firstElementChild);
    await mouse('move', game.firstElementChild);
    await mouse('down');
    await sendMouse({ type: 'move', position: [x + 7 * CELL, y] });
    await mouse('up');
    await sendMouse({ type: 'move', position: [x - 3 * CELL, y] });
    await frame();
    expect(columnOf(game)).to.equal(7);
  });

  it('leaves the board of a replay alone', async () => {
    clock.tick(5000);
    topOut(game);
    const replay = await mount('<tetris-replay autoplay><tetris-board></tetris-board></tetris-replay>');
    replay.replay = game.replay;
    await until(() => replay.state?.status === 'playing');
    await rendered();
    await frame();
    expect([all('[part=piece] i', replay).length, all('.gestures', replay)]).to.deep.equal([4, []]);
  });
});
