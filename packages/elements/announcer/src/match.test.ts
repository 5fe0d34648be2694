import '@tetris-elements/game';
import { expect, mount, stopClock, tap } from '../../../../test/harness/index.js';
import { attacker, clearFour, finishMatch, idler, playUntil, WELL } from '../../game/test/match.js';
import { listenTo } from '../test/listener.js';
import './index.js';

describe('<tetris-announcer> in a match', () => {
  let clock, game, hear;
  beforeEach(() => (clock = stopClock()));

  async function ready(attributes, settings) {
    game = await mount(`<tetris-game ${attributes}><tetris-announcer></tetris-announcer></tetris-game>`);
    game.send({ type: 'configure', settings });
    ({ hear } = listenTo(game, clock));
  }

  async function started(opponentBot, settings = {}) {
    await ready(WELL, settings);
    game.opponentBot = opponentBot;
    game.send({ type: 'start' });
    await hear();
  }

  async function attacked() {
    await playUntil(() => game.state.incoming);
    return hear();
  }

  it('tells of the rows that were sent, together with the clear', async () => {
    await started(idler, { speech: 'brief' });
    clearFour(game);
    expect(await hear()).to.match(/^4 rows cleared\. 4 rows sent\. /);
  });

  it('tells of an attack and of its rows as they rise, but of none of the opponent’s moves', async () => {
    await started(attacker);
    expect(await attacked()).to.equal('Attack: 4 rows coming.');
    tap(game, 'hard-drop');
    expect(await hear()).to.match(/^4 rows have risen\. New: I/);
  });

  it('tells of an attack in German', async () => {
    await started(attacker, { lang: 'de' });
    expect(await attacked()).to.match(/^Angriff: 4 /);
  });

  it('says nothing of an attack while speech is off, but reads how the match stands', async () => {
    await started(attacker, { speech: 'off' });
    expect(await attacked()).to.equal('');
    game.send({ type: 'read', topic: 'score' });
    expect(await hear()).to.match(/^Rows waiting: 4\. Opponent’s height: 5\. /);
    game.send({ type: 'pause' });
    game.send({ type: 'read', topic: 'score' });
    expect(await hear()).to.match(/^Score/);
  });

  it('ends with the figures of a match', async () => {
    await ready('', {});
    await finishMatch(game, 'player', { opponent: 5 });
    expect(await hear()).to.match(/You won! Opponent: Bot 5\. Attack: \d+\. Lines: 8\. Time: [^.]+\.$/);
  });
});
