import {
  columnOf,
  expect,
  mount,
  record,
  rowOf,
  stopClock,
  tap,
  topOut,
} from '../../../../test/harness/index.js';
import './index.js';

const EMPTY = Array(20).fill('..........');

describe('<tetris-game>, a round', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));

  async function started(attributes = '') {
    const game = await mount(`<tetris-game ${attributes}></tetris-game>`);
    game.send({ type: 'start' });
    return game;
  }

  it('LF100: opens ready, with an empty field', async () => {
    const game = await mount('<tetris-game></tetris-game>');
    expect(game.state).to.deep.include({
      status: 'ready',
      rules: 'bib',
      mode: 'marathon',
      level: 1,
      score: 0,
    });
    expect(game.state).to.deep.include({ board: EMPTY, piece: null, ghost: null, next: [], hold: null });
    expect(clock.countTimers()).to.equal(0);
  });

  it('LF110: a piece enters at the top and falls one row a second', async () => {
    const game = await started('queue="TO"');
    expect(game.state).to.deep.include({ status: 'playing', score: 0, next: ['O'] });
    expect(game.state.piece).to.deep.equal({
      type: 'T',
      orientation: 0,
      cells: [
        [4, 0],
        [3, 1],
        [4, 1],
        [5, 1],
      ],
    });
    clock.tick(999);
    expect(rowOf(game)).to.equal(0);
    clock.tick(1);
    expect(rowOf(game)).to.equal(1);
    clock.tick(17_500);
    expect(game.state.board.slice(18)).to.deep.equal(['....T.....', '...TTT....']);
    expect(game.state.piece.type).to.equal('O');
  });

  it('LF110: ends at the top edge, tells the result once and leaves no timer', async () => {
    const game = await started();
    const results = record(game, 'tetris-over');
    clock.tick(250);
    topOut(game);
    tap(game, 'hard-drop');
    expect(results).to.deep.equal([
      {
        score: 0,
        lines: 0,
        level: 1,
        elapsed: 250,
        rules: 'bib',
        mode: 'marathon',
        won: false,
        reason: 'top-out',
        ranked: true,
        matchesPage: true,
        variant: null,
        challenge: null,
        pieces: game.state.pieces,
        stats: game.state.stats,
        assisted: false,
      },
    ]);
    expect(clock.countTimers()).to.equal(0);
  });

  it('ends at once where the start position leaves no room, rather than hanging', async () => {
    const game = await started(`rules="modern" queue="I" start-board="${'XXXXXXXXX./'.repeat(20)}"`);
    const results = record(game, 'tetris-over');
    tap(game, 'hard-drop');
    expect(results.map(({ reason, ranked }) => [reason, ranked])).to.deep.equal([['top-out', false]]);
  });

  it('LF170, pause cheat: a pause shows only the score, takes no input and runs no timer', async () => {
    const game = await started('rules="modern" queue="IT" start-board="XXX....XXX/X........."');
    tap(game, 'hard-drop', 'hold');
    const before = game.state;
    game.send({ type: 'pause' });
    expect(game.state).to.deep.include({ board: EMPTY, piece: null, ghost: null, next: [], hold: null });
    expect(game.state.score).to.equal(before.score).and.to.be.above(0);
    expect(clock.countTimers()).to.equal(0);
    tap(game, 'left', 'soft-drop', 'hard-drop');
    clock.tick(60_000);
    game.send({ type: 'resume' });
    expect(game.state).to.deep.equal(before);
  });

  it('LF190, LF210: an aborted round is gone, and the next starts at 0', async () => {
    const game = await started('queue="I" start-board="XXX....XXX"');
    const saves = record(game, 'tetris-save');
    tap(game, 'hard-drop');
    expect(game.state.score).to.equal(10);
    game.send({ type: 'abort' });
    expect(game.state).to.include({ status: 'ready', score: 0, piece: null });
    expect(clock.countTimers()).to.equal(0);
    game.send({ type: 'start' });
    expect(game.state).to.include({ status: 'playing', score: 0 });
    expect(saves).to.deep.equal([]);
  });

  it('LF200: quits at any time, and only open brings it back', async () => {
    for (const before of [[], ['start'], ['start', 'pause']]) {
      const game = await mount('<tetris-game start-board="X........."></tetris-game>');
      const exits = record(game, 'tetris-exit');
      for (const type of [...before, 'exit', 'exit', 'start', 'abort']) game.send({ type });
      expect(game.state).to.deep.include({ status: 'closed', board: EMPTY });
      expect(exits).to.have.length(1);
      expect(clock.countTimers()).to.equal(0);
      game.send({ type: 'open' });
      expect(game.state.status).to.equal('ready');
    }
  });

  it('restart: starting and pausing again and again doubles nothing', async () => {
    const game = await started('seed="again"');
    const first = game.state.piece;
    tap(game, 'hard-drop');
    for (const type of ['abort', 'start', 'start', 'pause', 'resume', 'pause', 'resume', 'resume'])
      game.send({ type });
    expect(game.state.piece).to.deep.equal(first);
    const column = columnOf(game);
    tap(game, 'left');
    clock.tick(3000);
    expect([columnOf(game), rowOf(game), clock.countTimers()]).to.deep.equal([column - 1, 3, 1]);
  });

  it('keeps the fraction of a second across a pause', async () => {
    const game = await started();
    clock.tick(600);
    game.send({ type: 'pause' });
    clock.tick(5000);
    game.send({ type: 'resume' });
    clock.tick(400);
    expect([rowOf(game), game.state.elapsed]).to.deep.equal([1, 1000]);
  });

  it('sleep: an hour that the computer slept through is not played', async () => {
    const game = await started();
    clock.tick(2500);
    clock.jump(3_600_000);
    expect(game.state).to.deep.include({ status: 'playing', board: EMPTY, elapsed: 3000 });
    clock.tick(1000);
    expect(rowOf(game)).to.equal(4);
  });

  for (const hertz of [60, 120, 144]) {
    it(`refresh rate: is as fast when timers fire on the frames of a ${hertz} Hz screen`, async () => {
      const game = await started('start-level="3"');
      while (performance.now() < 5100) clock.jump(Math.round(1000 / hertz));
      expect(rowOf(game)).to.equal(8);
    });
  }

  it('holds an action while any source holds it', async () => {
    const game = await started('queue="O"');
    game.send({ type: 'press', action: 'left', source: 'key' });
    game.send({ type: 'press', action: 'left', source: 'finger' });
    game.send({ type: 'release', action: 'left', source: 'key' });
    clock.tick(450);
    expect(columnOf(game)).to.equal(2);
    game.send({ type: 'release', action: 'left', source: 'finger' });
    clock.tick(450);
    expect(columnOf(game)).to.equal(2);
  });

  it('sends state, action, lock and over in that order', async () => {
    const game = await started('queue="I" start-board="XXX....XXX" goal-lines="1"');
    const events = [];
    for (const type of ['over', 'lock', 'action', 'state']) {
      game.parentNode.addEventListener(`tetris-${type}`, ({ detail }) => events.push([type, detail]));
    }
    tap(game, 'hard-drop');
    expect(events.map(([type]) => type)).to.deep.equal(['state', 'action', 'lock', 'over']);
    expect(events[1][1]).to.deep.equal({ action: 'hard-drop', applied: true });
    expect(events[2][1]).to.deep.equal({
      piece: {
        type: 'I',
        cells: [
          [3, 19],
          [4, 19],
          [5, 19],
          [6, 19],
        ],
      },
      rows: [19],
      lines: 1,
      attack: 10,
      points: 10,
    });
    expect(events[3][1]).to.include({ won: true, reason: 'goal' });
  });

  it('lets a listener send commands without confusing the next listener', async () => {
    const game = await mount('<tetris-game></tetris-game>');
    let afterSending;
    game.addEventListener('tetris-state', ({ detail }) => {
      if (detail.status !== 'playing') return;
      game.send({ type: 'pause' });
      afterSending = game.state.status;
    });
    const states = record(game, 'tetris-state');
    game.send({ type: 'start' });
    expect(afterSending).to.equal('paused');
    expect(states.map(({ status }) => status)).to.deep.equal(['playing', 'paused']);
  });

  it('gives frozen snapshots whose unchanged parts keep their identity', async () => {
    const game = await started('queue="O"');
    const before = game.state;
    tap(game, 'left');
    for (const name of ['board', 'next', 'settings', 'fixed'])
      expect(game.state[name]).to.equal(before[name]);
    for (const part of [before, before.board, before.piece.cells[0], before.settings.keys.left])
      expect(part).to.be.frozen;
    expect(JSON.parse(JSON.stringify(before))).to.deep.equal(before);

    tap(game, 'left', 'left', 'left');
    const states = record(game, 'tetris-state');
    clock.tick(10);
    tap(game, 'left');
    expect(states).to.deep.equal([]);
  });

  it('takes commands from inside, but not those of a game nested in it', async () => {
    const outer = await mount('<tetris-game><tetris-game><p></p></tetris-game></tetris-game>');
    const detail = { type: 'start' };
    outer
      .querySelector('p')
      .dispatchEvent(new CustomEvent('tetris-command', { detail, bubbles: true, composed: true }));
    expect([outer.state.status, outer.firstChild.state.status]).to.deep.equal(['ready', 'playing']);
  });
});
