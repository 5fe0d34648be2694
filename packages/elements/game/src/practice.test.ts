import '@tetris-elements/board';
import '@tetris-elements/controls';
import { readReplay } from '@tetris-elements/formats';
import {
  buttonNames,
  click,
  columnOf,
  expect,
  keyDown,
  keyUp,
  mount,
  pressKeys,
  record,
  rowOf,
  stopClock,
  tap,
  topOut,
} from '../../../../test/harness/index.js';
import './index.js';

let clock, game;

async function ready(attributes = '', settings = {}) {
  game = await mount(`<tetris-game lang="en" ${attributes}>
    <tetris-board style="--tetris-cell-size: 8px"></tetris-board><tetris-controls></tetris-controls>
  </tetris-game>`);
  game.send({ type: 'configure', settings });
}

async function playing(attributes, settings) {
  await ready(attributes, settings);
  await click('Start');
}

async function saved() {
  let round;
  game.addEventListener('tetris-save', ({ detail }) => detail.respondWith((round = detail.round)), {
    once: true,
  });
  game.send({ type: 'save' });
  await clock.tickAsync(0);
  return JSON.parse(JSON.stringify(round));
}

async function reload() {
  const round = await saved();
  for (const command of [{ type: 'abort' }, { type: 'load', round }, { type: 'start' }]) game.send(command);
}

describe('<tetris-game>, for practice', () => {
  beforeEach(() => (clock = stopClock()));

  describe('restart', () => {
    it('begins a new round from play, pause and the end, and not from the start area', async () => {
      await ready();
      game.send({ type: 'restart' });
      expect(game.state.status).to.equal('ready');
      game.send({ type: 'start' });
      const ends = record(game, 'tetris-over');
      for (const leadUp of [
        () => clock.tick(60_000),
        () => game.send({ type: 'pause' }),
        () => topOut(game),
      ]) {
        tap(game, 'hard-drop');
        leadUp();
        game.send({ type: 'restart' });
        expect(game.state).to.include({ status: 'playing', pieces: 0, elapsed: 0 });
      }
      expect([game.state.roundNumber, ends.length]).to.eql([4, 1]);
    });

    it('by R is at once in a short round', async () => {
      await playing();
      await pressKeys('Space', 'r');
      expect(game.state).to.include({ status: 'playing', pieces: 0 });
    });

    it('by R only pauses a long round, which a second R gives up and P continues', async () => {
      await playing();
      clock.tick(25_000);
      await pressKeys('r');
      expect(game.state).to.include({ status: 'paused', restartAsked: true, pieces: 1 });
      await pressKeys('p', 'p', 'r');
      expect(game.state).to.include({ status: 'paused', restartAsked: true, pieces: 1 });
      await pressKeys('r');
      expect(game.state).to.include({ status: 'playing', restartAsked: false, pieces: 0 });
    });

    it('has a button in the pause, which asks too', async () => {
      await playing();
      clock.tick(25_000);
      await click('Pause');
      await click('Restart');
      expect(buttonNames(game)).to.include('Really restart?');
      await click('Really restart?');
      expect(game.state).to.include({ status: 'playing', pieces: 0 });
    });

    it('leaves R to a player who has bound it', async () => {
      await playing('queue="TT"', { keys: { left: ['KeyR'] } });
      await pressKeys('r');
      expect([columnOf(game), game.state.roundNumber, game.state.settings.keys.restart]).to.eql([2, 1, []]);
    });
  });

  describe('the countdown', () => {
    it('shows the pieces, and lets nothing move until it is over', async () => {
      await playing('rules="modern" mode="sprint" queue="T"');
      expect(game.state).to.include({ status: 'playing', speed: 0, countdown: 1800 });
      const states = record(game, 'tetris-state');
      tap(game, 'hard-drop', 'left', 'hold');
      clock.tick(1800);
      expect(states.map(({ countdown }) => countdown)).to.eql([1200, 600, 0]);
      expect(game.state).to.include({ speed: 1, elapsed: 0, pieces: 0, hold: null });
      expect([columnOf(game), rowOf(game)]).to.eql([3, 0]);
      clock.tick(1000);
      expect(rowOf(game)).to.equal(1);
    });

    it('is only for timed modes that a player starts, unless they have turned it off', async () => {
      const counted = [];
      for (const [mode, countdown] of [['marathon'], ['relaxed'], ['ultra'], ['dig'], ['sprint', false]]) {
        await playing(`mode="${mode}"`, { countdown: countdown ?? null });
        if (game.state.countdown) counted.push(mode);
        game.remove();
      }
      expect(counted).to.eql(['ultra', 'dig']);
      await ready('mode="sprint"', { countdown: true });
      game.send({ type: 'start' });
      expect(game.state).to.include({ countdown: 0, speed: 1 });
    });

    it('stands still in a pause', async () => {
      await playing('mode="ultra"');
      clock.tick(700);
      game.send({ type: 'pause' });
      clock.tick(5000);
      game.send({ type: 'resume' });
      expect(game.state.countdown).to.equal(1100);
    });
  });

  describe('a held direction', () => {
    it('counts when the countdown ends, without a second wait', async () => {
      await playing('rules="modern" mode="sprint" queue="T"', { repeatInterval: 0 });
      await keyDown('ArrowLeft');
      clock.tick(1799);
      expect(columnOf(game)).to.equal(3);
      clock.tick(1);
      expect(columnOf(game)).to.equal(0);
      topOut(game);
      expect(readReplay(game.replay).ok).to.be.true;
    });

    it('counts at a resume, whether it was pressed before the pause or in it', async () => {
      await playing('rules="modern" queue="T"');
      await keyDown('ArrowLeft');
      await pressKeys('p', 'p');
      clock.tick(400);
      expect(columnOf(game)).to.equal(0);
      await pressKeys('p');
      await keyUp('ArrowLeft');
      await keyDown('ArrowRight');
      await pressKeys('p');
      clock.tick(600);
      expect(columnOf(game)).to.equal(7);
    });

    it('does not count if the window has lost the focus, where its keyup may have gone', async () => {
      await playing('rules="modern" queue="T"');
      await keyDown('ArrowLeft');
      window.dispatchEvent(new Event('blur'));
      game.send({ type: 'resume' });
      clock.tick(400);
      expect(columnOf(game)).to.equal(2);
    });
  });

  it('follows the settings for soft drop and previews, and has a half turn', async () => {
    await playing('rules="modern" queue="TIOSZJ"', { softDrop: 'instant', previews: 5 });
    await pressKeys('e', 'ArrowDown');
    expect([rowOf(game), game.state.piece.orientation, game.state.next.join('')]).to.eql([18, 2, 'IOSZJ']);
    await click('Half turn');
    expect(game.state.piece.orientation).to.equal(0);
  });

  it('LF100: shows no garbage before a dig begins', async () => {
    await ready('mode="dig"');
    expect(game.state.board.join('')).to.not.include('X');
    game.send({ type: 'start' });
    expect([game.state.board.filter((row) => row.includes('X')).length, game.state.garbageLeft]).to.eql([
      9, 18,
    ]);
  });

  it('has figures that last through a save and come with the result', async () => {
    await playing('mode="relaxed" queue="OO"');
    clock.tick(2000);
    tap(game, 'left', 'right', 'hard-drop');
    await reload();
    expect(game.state.stats).to.include({ pieces: 1, keys: 3, finesseFaults: 1, piecesPerSecond: 0.5 });
    const ends = record(game, 'tetris-over');
    topOut(game);
    expect(ends[0]).to.deep.include({ pieces: game.state.pieces, stats: game.state.stats, assisted: false });
  });

  describe('undo', () => {
    const positionOf = ({ board, piece, next, hold, score, pieces }) => ({
      board,
      piece,
      next,
      hold,
      score,
      pieces,
    });

    it('goes back lock by lock to the start, by key or button, also after a save', async () => {
      await playing('rules="modern" mode="relaxed"');
      const positions = [];
      for (const action of ['left', 'hold', 'rotate-right']) {
        positions.push(positionOf(game.state));
        tap(game, action, 'hard-drop');
      }
      await pressKeys('u');
      expect(positionOf(game.state)).to.eql(positions[2]);
      await reload();
      expect(game.state).to.include({ undoable: 2, assisted: true });
      await click('Undo');
      expect(positionOf(game.state)).to.eql(positions[1]);
      await pressKeys('Backspace', 'Backspace');
      expect(positionOf(game.state)).to.eql(positions[0]);
    });

    it('takes back the lock that lost, and the round is unranked and has its replay', async () => {
      await playing('mode="relaxed"');
      const ends = record(game, 'tetris-over');
      clock.tick(3000);
      topOut(game);
      game.send({ type: 'undo' });
      expect(game.state).to.include({ status: 'playing', pieces: ends[0].pieces - 1, elapsed: 3000 });
      topOut(game);
      expect(ends.map(({ ranked, assisted, matchesPage }) => [ranked, assisted, matchesPage])).to.eql([
        [true, false, true],
        [false, true, true],
      ]);
      expect(readReplay(game.replay).value.setup.assisted).to.be.true;
    });

    it('is only in the relaxed mode, and in a puzzle only with assist, until it is won', async () => {
      const piecesAfterUndo = async (attributes) => {
        await ready(attributes);
        game.send({ type: 'start' });
        tap(game, 'hard-drop');
        game.send({ type: 'undo' });
        return [game.state.pieces, game.state.undoable];
      };
      expect(await piecesAfterUndo('')).to.eql([1, null]);
      expect(await piecesAfterUndo('mode="relaxed" seed="7b"')).to.eql([0, 0]);
      expect(await piecesAfterUndo('mode="relaxed" queue="O" piece-limit="1"')).to.eql([1, null]);
      expect(await piecesAfterUndo('mode="relaxed" queue="O" piece-limit="1" assist')).to.eql([0, 0]);
      expect(
        await piecesAfterUndo('mode="relaxed" queue="I" start-board="XXX....XXX" goal-lines="1" assist'),
      ).to.eql([1, 0]);
      game.assist = false;
      expect([game.hasAttribute('assist'), game.state.undoable]).to.eql([false, null]);
    });
  });
});
