import sinon from 'sinon';
import '@tetris-elements/board';
import '@tetris-elements/replay';
import {
  catchWarnings,
  expect,
  mount,
  record,
  rendered,
  shown,
  stopClock,
  tap,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import { boxOf } from '../../../../test/harness/layout.js';
import { attacker, clearFour, finishMatch, idler, playFor, playUntil, WELL } from '../test/match.js';
import './index.js';

const heightOf = (board) => board.filter((row) => /\w/.test(row)).length;
const blocksIn = (board) => board.join('').replaceAll('.', '').length;

describe('a match in <tetris-game>', () => {
  let clock, game, attacks, results, errors;
  beforeEach(() => (clock = stopClock()));

  async function ready(attributes, opponentBot = null) {
    game = await mount(`<tetris-game lang="en" keyboard="off" ${attributes}>
      <tetris-board style="--tetris-cell-size: 10px"></tetris-board></tetris-game>`);
    game.opponentBot = opponentBot;
    [attacks, results, errors] = ['attack', 'over', 'error'].map((name) => record(game, `tetris-${name}`));
  }

  async function started(attributes, opponentBot) {
    await ready(attributes, opponentBot);
    game.send({ type: 'start' });
  }

  const opponentHasPlaced = (pieces) => playUntil(() => blocksIn(game.state.opponent.board) >= 4 * pieces);

  function meterRows() {
    const meter = shown('[part=meter]', game);
    return meter ? Math.round((20 * boxOf(meter).height) / boxOf(shown('[part=field]', game)).height) : 0;
  }

  function saved() {
    let round;
    const keep = ({ detail }) => {
      round = JSON.parse(JSON.stringify(detail.round));
      detail.respondWith(Promise.resolve());
    };
    game.addEventListener('tetris-save', keep, { once: true });
    for (const type of ['pause', 'save']) game.send({ type });
    return round;
  }

  it('is the only mode with an opponent', async () => {
    await started('opponent="4"');
    expect(game.state).to.include({ opponent: null, incoming: 0 });
    topOut(game);
    expect(results[0]).to.include({ ranked: true, matchesPage: true }).and.not.have.property('opponent');
  });

  for (const rules of ['bib', 'modern']) {
    it(`deals both sides the same pieces under the ${rules} rules`, async () => {
      const dealt = { player: [], opponent: [] };
      await started(`mode="versus" rules="${rules}" opponent="10"`, (view) => {
        dealt.opponent[view.pieces] = view.piece.type;
        return idler(view);
      });
      await playUntil(() => dealt.opponent.length === 5);
      while (dealt.player.length < 5) {
        dealt.player.push(game.state.piece.type);
        tap(game, 'hard-drop');
      }
      expect(dealt.opponent).to.eql(dealt.player);
    });
  }

  it('has the built-in bot play at the pace of its level, and alike each time', async () => {
    const boards = [];
    for (let time = 0; time < 2; time++) {
      await started('mode="versus" rules="modern" seed="a" opponent="4"');
      await playFor(1700);
      expect(game.state.opponent).to.include({ level: 4 });
      expect(blocksIn(game.state.opponent.board)).to.equal(0);
      await playFor(1900);
      expect(blocksIn(game.state.opponent.board)).to.equal(8);
      boards.push(game.state.opponent.board);
      game.remove();
    }
    expect(boards[1]).to.eql(boards[0]);
  });

  it('leaves the opponent’s move to its timer, even if the player’s key comes when that is due', async () => {
    await ready('mode="versus" opponent="10"');
    let blocksAfterKey;
    // Level 10 drops its first piece after 450 ms. This timer is older, so it fires first.
    setTimeout(() => {
      tap(game, 'left');
      blocksAfterKey = blocksIn(game.state.opponent.board);
    }, 450);
    game.send({ type: 'start' });
    await playFor(450);
    expect([blocksAfterKey, blocksIn(game.state.opponent.board)]).to.eql([0, 4]);
  });

  it('takes the level from the setting, unless the page has fixed it, and refuses one that there is not', async () => {
    catchWarnings();
    await ready('mode="versus"');
    game.send({ type: 'configure', settings: { opponent: 3 } });
    game.send({ type: 'configure', settings: { opponent: 11 } });
    expect(game.state.opponent.level).to.equal(3);
    game.setAttribute('opponent', '7');
    expect([game.state.opponent.level, game.state.fixed]).to.eql([7, ['mode', 'opponent']]);
    game.setAttribute('opponent', '0');
    await rendered();
    expect(game.state.opponent.level).to.equal(3);
    expect(errors.at(-1).code).to.equal('invalid-attribute');
  });

  it('keeps the opponent waiting through a countdown', async () => {
    const bot = sinon.spy(idler);
    await ready('mode="versus"', bot);
    game.send({ type: 'start', countdown: true });
    await playFor(game.state.countdown - 50);
    expect(bot.callCount).to.equal(0);
    await playFor(100);
    expect(bot.callCount).to.equal(1);
  });

  it('sends the rows of a clear, which rise at the opponent’s next lock and share their gap', async () => {
    await started(WELL, idler);
    clearFour(game);
    expect([attacks, game.state.opponent.incoming]).to.eql([[{ rows: 4, incoming: false }], 4]);
    await playUntil(() => !game.state.opponent.incoming);
    const { board } = game.state.opponent;
    expect([heightOf(board), new Set(board.slice(-4)).size]).to.eql([14, 1]);
  });

  it('shows the rows that wait on the meter, until they rise after a lock without a clear', async () => {
    await started(WELL, attacker);
    const locks = record(game, 'tetris-lock');
    expect(meterRows()).to.equal(0);
    await playUntil(() => attacks.length);
    expect([attacks, game.state.incoming, meterRows()]).to.eql([[{ rows: 4, incoming: true }], 4, 4]);
    tap(game, 'hard-drop');
    await rendered();
    expect([locks[0].risen, heightOf(game.state.board), meterRows()]).to.eql([4, 14, 0]);
  });

  it('cancels the rows that wait, and sends only the rest', async () => {
    await started(`${WELL} rules="modern" opponent="10"`, attacker);
    await playUntil(() => attacks.length);
    clearFour(game);
    expect([attacks.length, game.state.incoming, game.state.opponent.incoming]).to.eql([1, 0, 0]);
    expect(game.state).to.include({ streak: 1, backToBack: true });
    clearFour(game);
    expect(attacks.at(-1)).to.eql({ rows: 5, incoming: false });
  });

  it('is won by a knockout', async () => {
    await ready('');
    await finishMatch(game, 'player', { opponent: 2 });
    expect(results).to.have.length(1);
    expect(results[0]).to.include({ won: true, reason: 'knockout', opponent: 2, ranked: true });
    expect(clock.countTimers()).to.equal(0);
  });

  it('is lost when rising rows reach the top', async () => {
    await ready('');
    await finishMatch(game, 'opponent');
    expect(results).to.have.length(1);
    expect(results[0]).to.include({ won: false, reason: 'top-out', opponent: 1 });
  });

  for (const [name, stop] of Object.entries({
    'a pause': () => game.send({ type: 'pause' }),
    'an abort': () => game.send({ type: 'abort' }),
    'an exit': () => game.send({ type: 'exit' }),
    'a loss': () => topOut(game),
    'its removal': () => game.remove(),
  })) {
    it(`stops a thinking opponent at ${name}, and leaves nothing running`, async () => {
      const bot = sinon.spy(() => new Promise(() => {}));
      await started('mode="versus"', bot);
      await playFor(100);
      stop();
      await playFor(1000);
      const frames = sinon.spy(window, 'requestAnimationFrame');
      const states = record(game, 'tetris-state');
      expect([bot.firstCall.args[1].aborted, clock.countTimers()]).to.eql([true, 0]);
      await playFor(6000);
      expect([bot.callCount, frames.callCount, states, errors]).to.eql([1, 0, [], []]);
    });
  }

  it('hides both fields in a pause, and goes on where it stood', async () => {
    await started(WELL, attacker);
    await playUntil(() => attacks.length);
    const { opponent } = game.state;
    game.send({ type: 'pause' });
    await playFor(5000);
    expect([heightOf(game.state.opponent.board), game.state.opponent.piece, meterRows()]).to.eql([
      0,
      null,
      0,
    ]);
    game.send({ type: 'resume' });
    expect([game.state.opponent, game.state.incoming]).to.eql([opponent, 4]);
    await playUntil(() => attacks.length === 2);
  });

  it('cannot be stalled by pausing again and again', async () => {
    await started('mode="versus" opponent="5"');
    for (let pauses = 0; pauses < 4; pauses++) {
      await playFor(400);
      for (const type of ['pause', 'resume']) game.send({ type });
    }
    expect(blocksIn(game.state.opponent.board)).to.equal(4);
  });

  it('goes on after saving and loading, at the level that it was begun with', async () => {
    await started(`${WELL} opponent="5"`);
    await playUntil(() => game.state.incoming);
    const { opponent, board, incoming } = game.state;
    const round = saved();

    await ready('opponent="1"');
    game.send({ type: 'load', round });
    game.send({ type: 'start' });
    expect(game.state).to.deep.include({ mode: 'versus', opponent, board, incoming });
    await playFor(1500);
    expect(game.state.incoming).to.be.above(incoming);
  });

  it('ends alike in a replay, which asks no bot', async () => {
    const bot = sinon.spy(attacker);
    await started(`${WELL} rules="modern" opponent="10"`, bot);
    await playUntil(() => attacks.length === 2);
    topOut(game);
    const { callCount } = bot;

    const replay = await mount('<tetris-replay></tetris-replay>');
    const [seenAttacks, seenResults] = [record(replay, 'tetris-attack'), record(replay, 'tetris-over')];
    replay.replay = JSON.parse(JSON.stringify(game.replay));
    replay.send({ type: 'start' });
    await until(() => replay.state.status === 'playing');
    await playUntil(() => seenResults.length);
    const { board, opponent, outcome, elapsed } = game.state;
    expect(replay.state).to.deep.include({ board, opponent, outcome, elapsed });
    expect([seenAttacks, bot.callCount]).to.eql([attacks, callCount]);
  });

  describe('against the page’s own bot', () => {
    it('has no level and is unranked, from the next match on', async () => {
      await started('mode="versus" opponent="10"');
      game.opponentBot = idler;
      expect(game.state.opponent.level).to.equal(10);
      game.send({ type: 'restart' });
      await playUntil(() => results.length);
      expect(game.state.opponent.level).to.be.null;
      expect(results[0]).to.include({ won: true, ranked: false, matchesPage: true });
      expect(results[0]).to.not.have.property('opponent');
    });

    it('says so before the start', async () => {
      await ready('mode="versus"');
      const states = record(game, 'tetris-state');
      for (const bot of [idler, null]) {
        game.opponentBot = bot;
        await rendered();
      }
      expect(states.map(({ opponent }) => opponent.level)).to.eql([null, 1]);
    });

    it('leaves the other modes ranked', async () => {
      await started('', idler);
      topOut(game);
      expect(results[0].ranked).to.be.true;
    });

    it('goes on with the built-in bot where it is loaded without that bot, still unranked', async () => {
      await started('mode="versus"', idler);
      const round = saved();
      await ready('');
      game.send({ type: 'load', round });
      game.send({ type: 'start' });
      await opponentHasPlaced(1);
      topOut(game);
      expect(results[0].ranked).to.be.false;
    });

    for (const [fault, bot, words] of [
      ['throws', () => [].missing.length, 'The bot has an error: TypeError'],
      ['rejects', () => Promise.reject(new Error('No idea')), 'No idea'],
      ['returns nothing', () => {}, 'The bot returned nothing.'],
      ['returns nonsense', () => ({ cells: 3 }), 'but it returned: {"cells":3}'],
      ['never answers', () => new Promise(() => {}), 'no answer within 5,000 ms'],
      ['is no function', 'strong', 'The bot has an error'],
    ]) {
      it(`is won, with a message, when the bot ${fault}`, async () => {
        catchWarnings();
        await started('mode="versus"', bot);
        await playUntil(() => results.length);
        expect(errors.map(({ code }) => code)).to.eql(['bot-failed']);
        expect(errors[0].message).to.include(words);
        expect(results[0]).to.include({ won: true, reason: 'knockout', ranked: false });
      });
    }

    it('keeps a match that an error’s listener has restarted', async () => {
      catchWarnings();
      await started('mode="versus"', () => 7);
      game.addEventListener('tetris-error', () => {
        game.opponentBot = idler;
        game.send({ type: 'restart' });
      });
      await playUntil(() => errors.length);
      await opponentHasPlaced(1);
      expect(game.state).to.include({ status: 'playing', roundNumber: 2 });
    });
  });
});
