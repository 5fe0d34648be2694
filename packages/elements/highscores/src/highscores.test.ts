import sinon from 'sinon';
import '@tetris-elements/game';
import { readReplay } from '@tetris-elements/formats';
import { axeFaultsInEveryTheme } from '../../../../test/harness/axe.js';
import {
  all,
  buttonNames,
  click,
  control,
  eventually,
  expect,
  expectText,
  focused,
  freshStorage,
  mount,
  pressKeys,
  record,
  rendered,
  stopClock,
  tap,
  textOf,
  topOut,
  typeText,
  until,
} from '../../../../test/harness/index.js';
import { boxOf } from '../../../../test/harness/layout.js';
import { denyStorage, fillDisk, install, recordsOf } from '../../../shared/store/test/raw.js';
import './index.js';

const LIST = '<tetris-highscores view="list"></tetris-highscores>';
const ALL = '<tetris-highscores></tetris-highscores>';

describe('<tetris-highscores>', () => {
  let storage, database, game;
  beforeEach(() => {
    storage = freshStorage();
    database = `tetris-elements/tetris/${storage}`;
  });

  // Under the modern rules a hard drop scores, so any round has a result.
  const mounted = async (parts, attributes = '') =>
    (game = await mount(
      `<tetris-game lang="en" rules="modern" storage="${storage}" ${attributes}>${parts}</tetris-game>`,
    ));
  const says = (text, root = game) => expectText(root, text);
  const shownOf = (part, root = game) => all(`[part=${part}]`, root).map(textOf);
  const stored = () => recordsOf(database, 'scores');
  const scores = (values, list = 'modern/marathon') =>
    values.map((value) => ({ list, name: 'Ada', value, at: 0 }));

  function play() {
    game.send({ type: 'start' });
    topOut(game);
  }
  function end(result) {
    const detail = { score: 9, elapsed: 1, rules: 'modern', mode: 'marathon', ranked: true, ...result };
    game.dispatchEvent(new CustomEvent('tetris-over', { detail }));
  }

  it('lists the levels that were beaten in versus, the highest first, and no other match', async () => {
    await mounted(LIST, 'mode="versus"');
    for (const match of [
      { won: true, opponent: 2 },
      { won: false, opponent: 9 },
      { won: true, opponent: 8, ranked: false },
      { won: true },
      { won: true, opponent: 10, score: 0 },
    ])
      end({ mode: 'versus', ...match });
    await says('Bot 10');
    expect(shownOf('value')).to.eql(['Bot 10', 'Bot 2']);
  });

  it('shows a friendly line on a first visit, and makes no database for it', async () => {
    await mounted(LIST);
    await says('High scores Modern · Marathon No scores yet.');
    expect((await indexedDB.databases()).filter(({ name }) => name.includes(game.storage))).to.deep.equal([]);
  });

  it('stores a result once and at once, under the storage name of that moment', async () => {
    await mounted(LIST + ALL + LIST);
    play();
    const { score } = game.state;
    game.storage = freshStorage();
    await says('New best!');
    expect((await stored()).map(({ value }) => value)).to.deep.equal([score]);
    expect(await recordsOf(database, 'replays')).to.deep.equal([game.replay]);
    expect(shownOf('value')).to.deep.equal([]);
  });

  it('an entry that comes after the end shows the place, takes no focus, and keeps what is typed', async () => {
    await install(database, { scores: scores([90_000, 80_000]) });
    await mounted(LIST);
    play();
    const before = focused();
    game.insertAdjacentHTML('beforeend', '<tetris-highscores view="entry"></tetris-highscores>');
    await says('Place 3');
    expect(focused()).to.equal(before);
    // The new row moves the field down.
    await eventually(() => expect(shownOf('name')).to.have.length(3));
    await click('Your name');
    await typeText('Zoë');
    game.lastElementChild.remove();
    await eventually(async () => expect((await stored())[2].name).to.equal('Zoë'));
    await eventually(() => expect(shownOf('name')).to.eql(['Ada', 'Ada', 'Zoë']));
  });

  it('name entry: the text arrives whole, the game does nothing, and the name is offered next time', async () => {
    await mounted(ALL, 'keyboard="page"');
    play();
    await click('Your name');
    const states = record(game, 'tetris-state');
    await typeText('Wasd P  <i>x');
    await pressKeys('Enter');
    await says('Your name is stored.');
    expect(states).to.deep.equal([]);
    expect((await stored())[0].name).to.equal('Wasd P  <i>x');
    await eventually(() => expect(shownOf('name')).to.eql(['Wasd P <i>x']));
    play();
    await eventually(() => expect(shownOf('name')).to.have.length(2));
    await control('I am Wasd P <i>x');
  });

  it('shows a name in every list even if its write never ends, as when the tab closes', async () => {
    await mounted(ALL);
    play();
    await says('No name');
    sinon.stub(IDBObjectStore.prototype, 'put').throws(new DOMException('', 'AbortError'));
    await click('Your name');
    await typeText('Bo');
    await eventually(() => expect(shownOf('name')).to.eql(['Bo']));
  });

  it('takes 24 characters of a name', async () => {
    await mounted(ALL);
    play();
    await click('Your name');
    await typeText('abcdefghijklmnopqrstuvwxyz');
    expect((await control('Your name')).value).to.equal('abcdefghijklmnopqrstuvwx');
  });

  it('lists no score of 0, no unranked round and no lost sprint, and ranks a won sprint by time', async () => {
    await mounted(LIST, 'mode="sprint"');
    end({ score: 0 });
    end({ ranked: false });
    end({ mode: 'sprint', won: false });
    end({ mode: 'sprint', won: true, elapsed: 95_120, score: 900 });
    end({ mode: 'sprint', won: true, elapsed: 61_070 });
    await eventually(() => expect(shownOf('value')).to.eql(['1:01.07', '1:35.12']));
    expect(await stored()).to.have.length(2);
  });

  it('ranks a dig by time, and only if it was won', async () => {
    await mounted(LIST, 'mode="dig"');
    end({ mode: 'dig', won: false });
    end({ mode: 'dig', won: true, elapsed: 95_120, score: 900 });
    end({ mode: 'dig', won: true, elapsed: 61_070 });
    await eventually(() => expect(shownOf('value')).to.eql(['1:01.07', '1:35.12']));
  });

  it('shows the list of the game’s rules and mode, with date and time', async () => {
    const at = new Date('2026-03-14T09:26').getTime();
    await install(database, { scores: [{ ...scores([1240])[0], at }, ...scores([30], 'bib/ultra')] });
    await mounted(LIST);
    await says('1 Ada 1,240 3/14/26, 9:26');
    Object.assign(game, { rules: 'bib', mode: 'ultra' });
    await eventually(() => expect(shownOf('value')).to.eql(['30']));
  });

  it('asks for no name when the result misses the top 20, which scroll in their box', async () => {
    await install(database, { scores: scores(Array(20).fill(90_000)) });
    await mounted('<tetris-highscores style="width: 130px; height: 300px"></tetris-highscores>');
    play();
    end({ score: 95_000, elapsed: -1 });
    await says('95,000');
    expect(shownOf('value')).to.have.length(20).and.not.include(String(game.state.score));
    expect(all('input', game)).to.deep.equal([]);
    const [ranking] = all('.ranking', game);
    const history = await until(() => all('[part=history]', game)[0]);
    expect(boxOf(history).bottom - boxOf(all('.scores', game)[0]).top).to.be.closeTo(300, 1);
    expect(ranking.scrollHeight).to.be.above(ranking.clientHeight);
    expect(ranking.scrollWidth).to.equal(ranking.clientWidth);
  });

  describe('the history', () => {
    const HISTORY = '<tetris-highscores view="history"></tetris-highscores>';
    const chartText = () => all('[role=img]', game)[0]?.getAttribute('aria-label');
    const charts = (values) =>
      eventually(() => expect(chartText()).to.equal(`Your results, oldest first: ${values}.`));
    const dotHeights = () => all('circle', game).map((dot) => -boxOf(dot).top - boxOf(dot).height / 2);

    it('takes no room before the first round, and then draws each round once, in words too', async () => {
      await mounted(HISTORY + HISTORY + LIST);
      await says('No scores yet');
      expect(game.firstElementChild.offsetHeight).to.equal(0);
      play();
      await charts(game.state.score);
      expect(textOf(game.firstElementChild)).to.include('Recent rounds').and.not.include('High scores');
    });

    it('has the rounds that miss the top 20, and none that is unranked or of another list', async () => {
      await install(database, { scores: scores(Array(20).fill(90_000)) });
      await mounted(HISTORY);
      end({ score: 1200 });
      await charts('1,200');
      end({ score: 7, ranked: false });
      end({ score: 8, mode: 'ultra' });
      end({ score: 30 });
      await charts('1,200; 30');
      expect(dotHeights()[0]).to.be.above(dotHeights()[1]);
    });

    it('has only the races that were won, and draws the faster one higher', async () => {
      await mounted(HISTORY, 'mode="sprint"');
      end({ mode: 'sprint', won: true, elapsed: 95_120 });
      await charts('1:35.12');
      end({ mode: 'sprint', won: false, elapsed: 4000 });
      end({ mode: 'sprint', won: true, elapsed: 61_070 });
      await charts('1:35.12; 1:01.07');
      expect(dotHeights()[1]).to.be.above(dotHeights()[0]);
    });

    it('goes when the scores are cleared', async () => {
      await mounted(HISTORY + LIST);
      end({ score: 30 });
      await charts('30');
      await click('Clear scores');
      await click('Yes');
      await eventually(() => expect(chartText()).to.equal(undefined));
    });
  });

  it('never stores the end of a replay', async () => {
    const { TetrisGame } = await import('@tetris-elements/game');
    customElements.define('tetris-replay', class extends TetrisGame {});
    const replay = await mount(`<tetris-replay rules="modern" storage="${storage}">${LIST}</tetris-replay>`);
    replay.send({ type: 'start' });
    topOut(replay);
    await mounted(ALL);
    play();
    await says('New best!');
    expect(await stored()).to.have.length(1);
  });

  it('offers the replay of a score only where the page can show it', async () => {
    const clock = stopClock();
    await mounted(LIST);
    game.send({ type: 'start' });
    clock.tick(1500);
    tap(game, 'left');
    topOut(game);
    await says('No name');
    expect(buttonNames(game)).to.deep.equal(['Add your name', 'Clear scores']);
    game.firstElementChild.watchable = true;
    const requests = record(game.parentElement, 'tetris-watch');
    await click('Watch: place 1, No name');
    await eventually(() => expect(requests).to.have.length(1));
    expect(readReplay(requests[0].replay)).to.deep.equal({ ok: true, value: game.replay });
  });

  it('clears the scores only after a question, in every game that shows them, and keeps the saves', async () => {
    await install(database, { scores: scores([5]) });
    const other = await mounted(LIST);
    await mounted(LIST);
    await click('Clear scores', game);
    await click('No');
    expect(await stored()).to.have.length(1);
    await click('Clear scores', game);
    await click('Yes');
    await says('No scores yet', other);
    expect(textOf(focused())).to.equal('High scores Modern · Marathon');
    expect(await recordsOf(database, 'saves')).to.have.length(1);
  });

  it('drops its question when a round starts', async () => {
    await install(database, { scores: scores([5]) });
    await mounted(LIST);
    await click('Clear scores');
    game.send({ type: 'start' });
    await rendered();
    expect(all('dialog', game)).to.deep.equal([]);
  });

  it('storage denied: it plays, and says why the result is not stored', async () => {
    denyStorage();
    await mounted(ALL);
    play();
    await says('Your result was not stored. The browser does not allow');
    expect(all('input', game)).to.deep.equal([]);
  });

  it('stores the result on a second try when the disk has room again', async () => {
    await mounted(ALL);
    const disk = fillDisk();
    play();
    await says('The storage is full.');
    disk.restore();
    await click('Try again');
    await says('New best!');
    expect(await stored()).to.have.length(1);
  });

  it('passes axe in every theme', async () => {
    await install(database, { scores: scores([90_000, 5]) });
    await mounted('<tetris-highscores watchable></tetris-highscores>');
    play();
    await control(/^Watch/);
    await control('Your name');
    await says('Recent rounds');
    expect(await axeFaultsInEveryTheme(game)).to.eql([]);
  });
});
