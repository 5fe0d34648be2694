import sinon from 'sinon';
import { playRound } from '@tetris-elements/bots';
import '@tetris-elements/game';
import '@tetris-elements/replay';
import {
  catchWarnings,
  eventually,
  expect,
  isShown,
  mount,
  record,
  rendered,
  stopClock,
  tap,
  topOut,
} from '../../../../test/harness/index.js';
import { attacker, idler, playFor, playUntil, WELL } from '../../game/test/match.js';
import './index.js';

const depthOf = ({ cells }) => cells.reduce((sum, [, y]) => sum + y, 0);
const deepest = ({ placements }) =>
  placements.reduce((best, other) => (depthOf(other) > depthOf(best) ? other : best));
const leftmost = ({ placements }) => placements.find(({ cells }) => cells[0][0] === 0);

describe('<tetris-bot>', () => {
  let clock, game, bot, results;
  beforeEach(() => (clock = stopClock()));

  async function ready(gameAttributes, attributes = '', ownBot = null) {
    game = await mount(
      `<tetris-game lang="en" keyboard="off" ${gameAttributes}><tetris-bot ${attributes}></tetris-bot></tetris-game>`,
    );
    bot = game.firstElementChild;
    bot.bot = ownBot;
    results = record(game, 'tetris-over');
    await rendered();
  }

  async function started(...setup) {
    await ready(...setup);
    game.send({ type: 'start' });
  }

  async function placed(pieces) {
    const limit = performance.now() + 60_000;
    await playUntil(() => game.state.pieces >= pieces || results.length || performance.now() > limit);
    expect(game.state.pieces, 'pieces placed').to.be.at.least(pieces);
  }

  it('shows nothing, starts no round, and runs no timer while none is played', async () => {
    await ready('');
    expect([isShown(bot), game.state.status, clock.countTimers()]).to.eql([false, 'ready', 0]);
  });

  for (const rules of ['bib', 'modern']) {
    it(`clears rows with the built-in bot under the ${rules} rules, by ordinary actions`, async () => {
      await started(`rules="${rules}" mode="relaxed" seed="a"`, 'level="5" pace="50"');
      const actions = record(game, 'tetris-action');
      await placed(20);
      expect(game.state.lines).to.be.at.least(5);
      expect(actions.filter(({ action }) => action === 'hard-drop')).to.have.length(20);
      expect(actions.filter(({ applied }) => !applied)).to.eql([]);
    });
  }

  it('moves the piece sooner where the falling piece would miss its place', async () => {
    const wall = Array(14).fill('..X.......').join('/');
    await started(
      `rules="modern" start-level="8" queue="OOOO" start-board="${wall}"`,
      'pace="3000"',
      leftmost,
    );
    await placed(1);
    expect(game.state.board.at(-1)).to.equal('OOX.......');
  });

  it('makes no finesse faults, although it taps where a person would hold a key', async () => {
    await started('rules="modern" mode="relaxed" queue="OOOO"', 'pace="50"', leftmost);
    await placed(3);
    expect(game.state.stats.finesseFaults).to.equal(0);
  });

  it('takes the time of its level for a piece, or its pace', async () => {
    await started('mode="relaxed"', 'level="2"', deepest);
    await playFor(2450);
    expect(game.state.pieces).to.equal(0);
    await playFor(100);
    expect(game.state.pieces).to.equal(1);
    bot.setAttribute('pace', '200');
    await playFor(1100);
    expect(game.state.pieces).to.equal(6);
  });

  it('takes the nearest level for one that does not exist', async () => {
    await started('mode="relaxed"', 'level="-3" pace="soon"');
    await playFor(2950);
    expect(game.state.pieces).to.equal(0);
    await playFor(100);
    expect(game.state.pieces).to.equal(1);
  });

  it('takes the default for a level that is no number', async () => {
    await started('mode="relaxed"', 'pace="100"', deepest);
    game.querySelector('tetris-bot').level = 'abc';
    await playFor(250);
    expect(game.state.pieces).to.equal(2);
  });

  for (const [rules, pace] of [
    ['bib', 300],
    ['modern', 0],
    ['modern', 300],
  ]) {
    it(`shows a function what playRound would, and plays its moves (${rules}, pace ${pace})`, async () => {
      const [here, there] = [sinon.spy(deepest), sinon.spy(deepest)];
      const options = { rules, mode: 'relaxed', seed: 'b', pieceLimit: 8 };
      const { round } = await playRound(there, options);
      await started(`rules="${rules}" mode="relaxed" seed="b" piece-limit="8"`, `pace="${pace}"`, here);
      await playUntil(() => results.length);
      expect(game.state.board.slice(-round.stack.length)).to.eql(round.stack);
      const seen = (spy) => spy.args.map(([{ score, ...view }]) => view);
      expect(seen(here)).to.eql(seen(there));
    });
  }

  for (const rules of ['bib', 'modern']) {
    it(`places its pieces where it wants under fast ${rules} gravity, also at a slow pace`, async () => {
      const wanted = [];
      await started(`rules="${rules}" start-level="12" seed="a"`, 'pace="3000"', (view) => {
        const placement = deepest({ placements: view.placements.filter(({ hold }) => !hold) });
        wanted[view.pieces] = placement.cells;
        return placement;
      });
      const locks = record(game, 'tetris-lock');
      await placed(6);
      expect(locks.map(({ piece }) => piece.cells)).to.eql(wanted.slice(0, 6));
    });
  }

  for (const softDrop of [20, 'instant']) {
    it(`tucks a piece under an overhang, with soft drop at ${softDrop}`, async () => {
      const puzzle = 'start-board="XX......../........../.........." queue="O"';
      await ready(`rules="modern" mode="relaxed" ${puzzle} piece-limit="1"`, 'pace="200"', ({ placements }) =>
        placements.find(({ cells }) => cells.join() === '0,18,1,18,0,19,1,19'),
      );
      game.send({ type: 'configure', settings: { softDrop } });
      game.send({ type: 'start' });
      await placed(1);
      expect(game.state.board.slice(-3)).to.eql(['XX........', 'OO........', 'OO........']);
    });
  }

  it('plays the player’s side of a match, and sees the other field and the rows that wait', async () => {
    const own = sinon.spy(attacker);
    await ready(`${WELL} opponent="10"`, 'pace="100" disabled', own);
    game.opponentBot = attacker;
    game.send({ type: 'start' });
    await playUntil(() => game.state.incoming);
    const { board } = game.state.opponent;
    bot.disabled = false;
    await placed(1);
    expect(own.firstCall.args[0]).to.deep.include({ incoming: 4, opponentBoard: board });
    expect(game.state).to.include({ incoming: 0, lines: 4 });
  });

  it('sees the variant of the round', async () => {
    const own = sinon.spy(idler);
    await started('bag="ZS" line-points="1 2 3 4"', 'pace="0"', own);
    await placed(1);
    expect(own.firstCall.args[0].variant).to.eql({ bag: 'SZ', linePoints: [1, 2, 3, 4] });
  });

  it('makes the round unranked, and leaves one ranked that it has not played in', async () => {
    await started('', 'pace="0"', idler);
    await playUntil(() => results.length);
    bot.disabled = true;
    game.send({ type: 'start' });
    await playFor(100);
    topOut(game);
    expect(results.map(({ ranked, assisted }) => [ranked, assisted])).to.eql([
      [false, true],
      [true, false],
    ]);
  });

  it('waits through a countdown', async () => {
    const own = sinon.spy(idler);
    await ready('', 'pace="0"', own);
    game.send({ type: 'start', countdown: true });
    await playFor(game.state.countdown - 50);
    expect(own.callCount).to.equal(0);
    await placed(1);
  });

  for (const [name, stop, goOn] of [
    ['in a pause', () => game.send({ type: 'pause' }), () => game.send({ type: 'resume' })],
    ['while disabled', () => bot.setAttribute('disabled', ''), () => bot.removeAttribute('disabled')],
    ['while removed', () => bot.remove(), () => game.append(bot)],
  ]) {
    it(`stops ${name}, with no timer and no call of the bot, and then goes on`, async () => {
      const own = sinon.stub().callsFake(deepest);
      own.onSecondCall().returns(new Promise(() => {}));
      await started('mode="relaxed"', 'pace="100"', own);
      await playUntil(() => own.callCount === 2);
      stop();
      await playFor(50);
      expect([own.secondCall.args[1].aborted, clock.countTimers()]).to.eql([true, 0]);
      await playFor(1000);
      expect([own.callCount, game.state.pieces]).to.eql([2, 1]);
      goOn();
      await placed(2);
    });
  }

  function longPause() {
    game.send({ type: 'pause' });
    clock.tick(60_000);
    game.send({ type: 'resume' });
  }

  for (const [name, interrupt] of [
    ['a pause', longPause],
    ['the computer’s sleep', () => clock.jump(60_000)],
  ]) {
    it(`does not count ${name} toward its pace, and does not restart the piece’s time`, async () => {
      await started('mode="relaxed" queue="O"', 'pace="1000"', leftmost);
      await playFor(350);
      interrupt();
      await playFor(500);
      expect(game.state.pieces).to.equal(0);
      await playFor(250);
      expect(game.state.pieces).to.equal(1);
    });
  }

  it('gets its piece to its place although the player has moved it', async () => {
    await started('mode="relaxed" queue="O"', 'pace="500"', leftmost);
    await playFor(200);
    tap(game, 'right', 'right', 'right');
    await placed(1);
    expect(game.state.board.at(-1)).to.equal('OO........');
  });

  it('says why its function has failed, leaves that round to the player, and tries the next', async () => {
    const warnings = catchWarnings();
    const own = sinon.stub().callsFake(deepest);
    own.onFirstCall().returns('left');
    await started('mode="relaxed"', 'pace="0"', own);
    const errors = record(game.parentNode, 'tetris-error');
    await playFor(100);
    const message = 'The bot must return one of its placements, but it returned: "left"';
    expect([errors, warnings.args]).to.eql([
      [{ code: 'bot-failed', message }],
      [[`<tetris-bot>: ${message}`]],
    ]);
    tap(game, 'hard-drop');
    game.lang = 'de';
    await playFor(100);
    expect([own.callCount, game.state.status, clock.countTimers()]).to.eql([1, 'playing', 0]);
    game.send({ type: 'restart' });
    await placed(2);
  });

  it('goes on in the same round with a function that was fixed', async () => {
    catchWarnings();
    await started('mode="relaxed"', 'pace="0"', () => [].missing.length);
    const errors = record(bot, 'tetris-error');
    await playUntil(() => errors.length);
    bot.bot = deepest;
    await placed(2);
    expect(errors).to.have.length(1);
  });

  it('plays the game that its for names, and changes to another', async () => {
    bot = await mount(`<tetris-bot for="one" level="1" pace="100"></tetris-bot>
      <tetris-game id="one" mode="relaxed"></tetris-game><tetris-game id="two" mode="relaxed"></tetris-game>`);
    const games = [...bot.parentNode.querySelectorAll('tetris-game')];
    const counts = () => games.map(({ state }) => state.pieces);
    for (const each of games) each.send({ type: 'start' });
    await playUntil(() => counts()[0]);
    expect(games.map(({ state }) => state.assisted)).to.eql([true, false]);
    bot.setAttribute('for', 'two');
    await playUntil(() => counts()[1] === 2);
    expect(counts()).to.eql([1, 2]);
  });

  it('does not play in a replay', async () => {
    await started('', 'disabled');
    clock.tick(500);
    topOut(game);
    const replay = await mount('<tetris-replay autoplay><tetris-bot pace="0"></tetris-bot></tetris-replay>');
    const own = (replay.firstElementChild.bot = sinon.spy(idler));
    const errors = record(replay, 'tetris-error');
    replay.replay = game.replay;
    await eventually(() => expect(replay.state.status).to.equal('playing'));
    await playUntil(() => replay.state.status === 'over');
    expect([own.callCount, errors]).to.eql([0, []]);
  });
});
