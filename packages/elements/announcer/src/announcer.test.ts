import axe from 'axe-core';
import '@tetris-elements/game';
import '@tetris-elements/replay';
import {
  all,
  expect,
  freshStorage,
  mount,
  record,
  rendered,
  stopClock,
  tap,
  textOf,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import { blocksOf, listenTo, numberIn, PICTURES, shapeIn } from '../test/listener.js';
import './index.js';

describe('<tetris-announcer>', () => {
  let clock, game, hear, hearFirst;
  beforeEach(() => (clock = stopClock()));

  async function ready(attributes, settings = {}) {
    const mode = attributes.includes('mode=') ? '' : 'mode="relaxed"';
    game = await mount(
      `<tetris-game storage="${freshStorage()}" ${mode} ${attributes}><tetris-announcer></tetris-announcer></tetris-game>`,
    );
    game.send({ type: 'configure', settings });
    ({ hear, hearFirst } = listenTo(game, clock));
  }
  async function started(attributes, settings) {
    await ready(attributes, settings);
    game.send({ type: 'start' });
    return hearFirst();
  }
  function after(...actions) {
    tap(game, ...actions);
    return hear();
  }
  function sent(type, details) {
    game.send({ type, ...details });
    return hear();
  }
  const read = (topic) => sent('read', { topic });

  it('tells of a countdown, of a restart and its question, and of an undo', async () => {
    await started('queue="TO" assist');
    await after('hard-drop');
    expect(await sent('undo')).to.match(/^Taken back. New: T/);
    clock.tick(30_000);
    expect(await sent('restart', { ask: true })).to.equal('Paused. Restart once more to give up this round.');
    expect(await sent('restart', { ask: true, countdown: true })).to.match(/^New round. Get ready. New: T/);
    clock.tick(1500);
    expect(await hear()).to.equal('Go!');
  });

  it('tells how much garbage is left', async () => {
    await started('mode="dig" queue="I" start-board="LLL....LLL"');
    expect(await read('score')).to.include('Garbage left: 18.');
    expect(await after('hard-drop')).to.include('Garbage left: 18.');
  });

  it('has empty live regions before the start, and then tells the first piece', async () => {
    await ready('queue="T"');
    expect(all('[aria-live]', game).map((region) => region.textContent)).to.deep.equal(['', '']);
    game.send({ type: 'start' });
    expect(await hearFirst()).to.equal('New: T pointing up. Columns 4 to 6. Lands in row 1. No hole.');
  });

  it('loses nothing that happens while it is loading', async () => {
    await ready('queue="IO" start-board="XXX....XXX"');
    game.send({ type: 'start' });
    tap(game, 'hard-drop');
    expect(await hearFirst()).to.match(/^1 row cleared\. 10 points\. Score: 10\. New: O square\./);
  });

  it('gives the exact cells of the landing for each of the 19 shapes', async () => {
    await started('start-board="....X...../...XX....."');
    const locks = record(game, 'tetris-lock');
    const shapes = new Set();
    for (const letter of 'IOTSZJL') {
      for (let turns = 0; turns < 4; turns++) {
        game.queue = letter;
        await rendered();
        game.send({ type: 'abort' });
        game.send({ type: 'start' });
        const said = await after(...Array(turns).fill('rotate-right'));
        const [column, row] = [numberIn(said, /Columns? (\d+)/), numberIn(said, /Lands in row (\d+)/)];
        const cells = blocksOf(shapeIn(said)).map(([right, up]) => [column - 1 + right, 20 - row - up]);
        tap(game, 'hard-drop');
        expect(locks.at(-1).piece.cells, said).to.have.deep.members(cells);
        shapes.add(shapeIn(said));
      }
    }
    expect([...shapes]).to.have.members(Object.keys(PICTURES));
  });

  it('says first what has changed, and counts the holes that a drop would leave', async () => {
    await started('queue="T"');
    expect(await after('left')).to.equal('Columns 3 to 5. T pointing up. Lands in row 1. No hole.');
    expect(await after('rotate-right')).to.equal(
      'T pointing right. Columns 4 to 5. Lands in row 1. Leaves 1 hole.',
    );
    expect(await after('rotate-right')).to.include('Leaves 2 holes.');
  });

  it('counts no hole under blocks that go with their row, nor one that was there before', async () => {
    expect(await started('queue="I" start-board="XXX....XXX/XXXX..XXXX"')).to.include(
      'Fills 1 row. No hole.',
    );
    expect(await started('queue="O" start-board="....XX..../X........."')).to.include('row 3. No hole.');
  });

  it('says that a move is blocked, each time', async () => {
    await started('queue="O"');
    await after('left', 'left', 'left', 'left');
    for (let times = 0; times < 3; times++)
      expect(await after('left')).to.match(/^Blocked\. Columns 1 to 2\./);
  });

  it('gives fast input one sentence, the latest', async () => {
    await started('queue="O"');
    for (let times = 0; times < 3; times++) {
      tap(game, 'right');
      await clock.tickAsync(150);
    }
    expect(await hear()).to.equal('Columns 8 to 9. O square. Lands in row 1. No hole.');
  });

  it('says nothing and sets no timer for gravity, but describes the piece that follows', async () => {
    await started('mode="marathon" queue="OI"');
    for (let seconds = 0; seconds < 10; seconds++) {
      await clock.nextAsync();
      expect(clock.countTimers(), 'only the game’s own timer').to.equal(1);
    }
    expect(await hear()).to.equal('');
    await clock.tickAsync(9000);
    expect(await hear()).to.match(/^New: I lying\./);
  });

  it('follows a piece that is moved down until it has landed', async () => {
    await started('queue="O"');
    expect(await after('soft-drop')).to.match(/^17 rows to fall\./);
    game.send({ type: 'press', action: 'soft-drop' });
    await clock.tickAsync(3000);
    expect(await hear()).to.match(/^Landed\./);
  });

  it('tells a hold, and that a second is refused', async () => {
    await started('rules="modern" queue="TI"');
    expect(await after('hold')).to.match(/^Holding T\. New: I lying\./);
    expect(await after('hold')).to.match(/^Cannot hold\./);
  });

  it('tells cleared rows that earn one point or none', async () => {
    await started('bag="I" line-points="0 1 1 1" start-board="XXX....XXX/XXXXX.XXXX/XXXXX.XXXX" rules="bib"');
    expect(await after('hard-drop')).to.match(/^1 row cleared\. New: I/);
    expect(await after('rotate-right', 'hard-drop')).to.match(/^2 rows cleared\. 1 point\. Score: 1\./);
  });

  it('tells cleared rows with their feats and points, and a new level, ahead of the next piece', async () => {
    await started(`rules="modern" queue="IIIO" start-board="${'XXXXX.XXXX/'.repeat(11)}XXXXX.XXXX"`);
    expect(await after('rotate-right', 'hard-drop')).to.match(
      /^4 rows cleared\. Tetris! 800 points\. Score: \d+\. New: I/,
    );
    await after('rotate-right', 'hard-drop');
    expect(await after('rotate-right', 'hard-drop')).to.match(
      /^4 rows cleared\. Back-to-back\. Tetris! Combo 2\. Perfect clear! .* Level: 2\. New: O/,
    );
  });

  it('tells cleared rows although the player never rests, and keeps them when the piece moves on', async () => {
    await started('queue="IO" start-board="XXX....XXX"');
    for (const action of ['hard-drop', 'left', 'right']) {
      tap(game, action);
      await clock.tickAsync(90);
    }
    expect(textOf(game)).to.include('1 row cleared.');
    await after('left');
    expect(textOf(game)).to.include('1 row cleared.');
  });

  it('pause cheat: keeps and tells nothing of the field while paused, runs no timer, and catches up after', async () => {
    await started('queue="IO" start-board="XXX....XXX"');
    tap(game, 'hard-drop');
    game.send({ type: 'pause' });
    expect(clock.countTimers()).to.equal(0);
    expect(await hear()).to.equal('Paused.');
    for (const topic of ['piece', 'next', 'heights', 'row']) expect(await read(topic)).to.equal('Paused.');
    expect(await sent('resume')).to.match(/^1 row cleared\..* Resumed\. O square\. Columns 5 to 6\./);
    game.send({ type: 'pause' });
    expect(textOf(game)).to.equal('Paused.');
  });

  it('tells the end with its result, and is silent after an abort', async () => {
    await started('queue="I" start-board="XXX....XXX" goal-lines="1"');
    await clock.tickAsync(65_000);
    expect(await after('hard-drop')).to.match(
      /^1 row cleared\. 10 points\. You won! Score: 10\. Lines: 1\. Level: 1\. Time: 1 minute \d seconds\.$/,
    );
    await started('');
    topOut(game);
    expect(clock.countTimers()).to.equal(0);
    expect(await hear()).to.match(/^Game over\. Score: 0\./);
    await sent('abort');
    expect(textOf(game)).to.equal('');
  });

  it('says less when speech is brief', async () => {
    expect(await started('queue="IT" start-board="XXX....XXX"', { speech: 'brief' })).to.equal(
      'New: I lying. Columns 4 to 7.',
    );
    expect(await after('hard-drop')).to.equal('1 row cleared. New: T pointing up. Columns 4 to 6.');
    expect(await after('left')).to.equal('Columns 3 to 5.');
    expect(await after('rotate-right')).to.equal('T pointing right. Columns 4 to 5. Leaves 1 hole.');
  });

  it('reads that no more pieces come in a closed puzzle, and what is held', async () => {
    await started('rules="modern" queue="TI" piece-limit="2"');
    await after('hold');
    expect(await read('next')).to.equal('No more pieces come. Holding T.');
  });

  it('only answers when speech is off', async () => {
    await ready('queue="IO" start-board="XXX....XXX"', { speech: 'off' });
    game.send({ type: 'start' });
    game.send({ type: 'read', topic: 'next' });
    expect(await hearFirst()).to.equal('Next: O.');
    tap(game, 'hard-drop');
    expect(clock.countTimers()).to.equal(0);
    expect((await sent('pause')) + (await sent('resume'))).to.equal('');
    topOut(game);
    expect(await hear()).to.equal('');
  });

  it('reads the piece, the next and held pieces, the heights and the score', async () => {
    await started(
      'rules="modern" queue="OLSZJ" start-board=".X......../XX.......X" goal-lines="3" piece-limit="9"',
    );
    await after('hold');
    expect(await read('piece')).to.equal(
      'L lying, hook top right. Columns 4 to 6. Lands in row 1. No hole. 18 rows to fall. It is a bar of three blocks with a hook at one end.',
    );
    expect(await read('next')).to.equal('Next: S, Z, J. Holding O.');
    expect(await read('heights')).to.equal('Heights: 1, 2, 0, 0, 0, 0, 0, 0, 0, 1.');
    expect(await read('score')).to.match(
      /^Score: 0\. Lines: 0\. Goal: 3\. Pieces left: 9\. Level: 1\. Time: /,
    );
  });

  it('reads the time that is left in ultra, between two states too', async () => {
    await started('mode="ultra"');
    await clock.tickAsync(30_000 - game.state.elapsed);
    await hear();
    const left = Math.floor((120_000 - performance.now()) / 1000) - 60;
    expect(await read('score')).to.include(`Time left: 1 minute ${left} seconds.`);
  });

  it('reads the rows from the top down, and begins again at the end or when the field changes', async () => {
    await started('queue="O" start-board="X........./XXX..X.XXX/XXXXXXXXX."');
    expect(await read('row')).to.equal('From the top. Row 3, free: 2 to 10.');
    expect(await read('row')).to.equal('Row 2, free: 4 to 5, 7.');
    expect(await read('row')).to.equal('Row 1, free: 10. That is the bottom.');
    expect(await read('row')).to.match(/^From the top\. Row 3/);
    await after('hard-drop');
    expect(await read('row')).to.equal('From the top. Row 4, free: 1 to 4, 7 to 10.');
    await started('');
    expect(await read('row')).to.equal('The field is empty.');
  });

  it('speaks its game’s language, and marks it for the voice', async () => {
    expect(await started('lang="de" queue="L"')).to.equal(
      'Neu: L liegend, Haken oben rechts. Spalten 4 bis 6. Landet in Zeile 1. Kein Loch.',
    );
    expect(all('[aria-live]', game)[0].closest('[lang]').lang).to.equal('de');
  });

  it('order, leak: joins a running game from elsewhere, takes no space, and leaves no timer', async () => {
    game = await mount('<tetris-game id="far" mode="relaxed" queue="O"></tetris-game>');
    game.send({ type: 'start' });
    const row = await mount(
      '<div style="display: inline-flex; gap: 20px"><b></b><tetris-announcer for="far"></tetris-announcer></div>',
    );
    expect(await listenTo(row, clock).hearFirst()).to.match(/^New: O square\./);
    expect([row.offsetWidth, row.offsetHeight]).to.deep.equal([0, 0]);
    tap(game, 'left');
    row.remove();
    expect(clock.countTimers()).to.equal(0);
  });

  it('tells a replay too', async () => {
    await started('queue="IO" start-board="XXX....XXX"');
    await clock.tickAsync(1000);
    tap(game, 'hard-drop');
    await clock.tickAsync(1000);
    topOut(game);
    const replay = await mount('<tetris-replay><tetris-announcer></tetris-announcer></tetris-replay>');
    replay.replay = game.replay;
    await until(() => replay.state);
    await rendered();
    const { hearFirst: hearNext } = listenTo(replay, clock);
    replay.send({ type: 'start' });
    expect(await hearNext()).to.match(/^New: I lying\./);
    expect(await hearNext()).to.match(/^1 row cleared\..* New: O square\./);
    expect(await hearNext()).to.include('Game over. Score: 10.');
  });

  it('passes axe', async () => {
    await ready('');
    clock.restore();
    game.send({ type: 'start' });
    await until(() => textOf(game));
    expect((await axe.run(game)).violations).to.deep.equal([]);
  });
});
