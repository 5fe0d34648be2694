import '@tetris-elements/board';
import '@tetris-elements/game';
import {
  all,
  buttonNames,
  click,
  control,
  expect,
  expectText,
  freshStorage,
  mount,
  rendered,
  stopClock,
  textOf,
  until,
} from '../../../../test/harness/index.js';
import { finishMatch, idler, playUntil } from '../../game/test/match.js';
import { RESULT_WAIT } from '../../../shared/ui/src/input/index.js';
import './index.js';

describe('<tetris-result> after a match', () => {
  let clock, game, result;
  beforeEach(async () => {
    clock = stopClock();
    game = await mount(`<tetris-game lang="en" rules="modern" storage="${freshStorage()}">
      <tetris-result></tetris-result><tetris-board></tetris-board></tetris-game>`);
    result = game.firstElementChild;
    game.send({ type: 'configure', settings: { mode: 'versus' } });
  });

  async function finish(winner, opponent) {
    await finishMatch(game, winner, { opponent });
    clock.tick(RESULT_WAIT);
    await rendered();
  }

  const offersNextLevel = () => buttonNames(result).some((name) => name.startsWith('On to'));

  it('says whom the player has beaten, asks for a name, and goes on to the next level', async () => {
    await finish('player', 5);
    expect(textOf(result)).to.match(
      /You won! .*You have beaten your opponent\. Opponent Bot 5 Attack 9 Lines 8 Time/,
    );
    await control('Your name');
    await click('On to Bot 6');
    expect([game.state.status, game.state.opponent.level, game.state.settings.opponent]).to.eql([
      'playing',
      6,
      6,
    ]);
  });

  it('draws the attack, since the score decides nothing', async () => {
    await finish('player', 5);
    const chart = await until(() => all('[part=chart]', result)[0]);
    expect(chart.ariaLabel).to.match(/^Attack\. This round: 9 at half time, 9 after/);
  });

  it('celebrates a higher level than any before as a record, and the same level not', async () => {
    await finish('player', 5);
    await control('Your name');
    await finish('player', 5);
    await expectText(result, 'Place 2');
    expect(textOf(result)).to.include('You won!');
    await finish('player', 6);
    await expectText(result, 'New record!');
  });

  it('offers no next level after a loss', async () => {
    await finish('opponent', 5);
    expect(textOf(result)).to.match(/Game over .*Opponent Bot 5/);
    expect(offersNextLevel()).to.be.false;
  });

  it('offers no level above the highest', async () => {
    await finish('player', 10);
    expect([game.state.outcome.won, offersNextLevel()]).to.eql([true, false]);
  });

  it('offers the next level only while the next round would be against it', async () => {
    await finish('player', 5);
    for (const [property, value] of [
      ['opponent', 5],
      ['mode', 'sprint'],
    ]) {
      expect(offersNextLevel(), `before ${property}`).to.be.true;
      game[property] = value;
      await rendered();
      expect(offersNextLevel(), property).to.be.false;
      game[property] = null;
      await rendered();
    }
  });

  it('names no level for the page’s own bot', async () => {
    Object.assign(game, { opponent: 10, opponentBot: idler });
    game.send({ type: 'start' });
    await playUntil(() => game.state.outcome);
    expect(textOf(result)).to.include('You have beaten your opponent. Attack 0').and.not.include('Bot');
  });
});
