import {
  all,
  buttonNames,
  click,
  control,
  eventually,
  expect,
  focused,
  freshStorage,
  keyDown,
  mount,
  nameOf,
  pressKeys,
  rendered,
  shown,
  stopClock,
  textOf,
  topOut,
  typeText,
  until,
} from '../../../../test/harness/index.js';
import { install, lockSaves, recordsOf } from '../../../shared/store/test/raw.js';
import { RESULT_WAIT } from '@tetris-elements/ui/input';
import { frontDialog } from '../test/screens.js';

let clock, game, storage, database;

const BOARD = '<tetris-board style="--tetris-cell-size: 6px"></tetris-board>';
const PAGES = {
  'the app': ['tetris-app', ''],
  'a loose result': ['tetris-game', `${BOARD}<tetris-result></tetris-result>`],
  'loose high scores': ['tetris-game', `${BOARD}<tetris-highscores></tetris-highscores>`],
};

/** Under the modern rules a hard drop scores, so any round has a result. */
async function started(page = 'the app', attributes = '') {
  const [tag, parts] = PAGES[page];
  game = await mount(
    `<${tag} rules="modern" mode="relaxed" storage="${storage}" ${attributes}>${parts}</${tag}>`,
  );
  game.focus();
  await pressKeys('Enter');
}

async function lose(wait = RESULT_WAIT) {
  topOut(game);
  const field = await control('Your name');
  clock.tick(wait);
  await rendered();
  return field;
}

const stored = async () => [
  ...(await recordsOf(database, 'scores')),
  ...(await recordsOf(database, 'history')),
];
const storedNames = async () => (await stored()).flatMap(({ name }) => name ?? []);
const expectNames = (...names) => eventually(async () => expect(await storedNames()).to.eql(names));

beforeEach(() => {
  clock = stopClock();
  storage = freshStorage();
  database = `tetris-elements/tetris/${storage}`;
});

describe('a name after a round', () => {
  for (const page of Object.keys(PAGES)) {
    it(`is typed without a click in ${page}, and then Enter and R play again`, async () => {
      await started(page);
      await lose();
      await typeText('ruth Uhr');
      expect([game.state.status, focused().value]).to.eql(['over', 'ruth Uhr']);
      await pressKeys('Enter', 'r');
      expect(game.state).to.include({ status: 'playing', roundNumber: 2 });
      await expectNames('ruth Uhr');
      await lose();
      await pressKeys('Enter');
      expect(game.state).to.include({ status: 'playing', roundNumber: 3 });
    });
  }

  it('gets the letters of a player who has clicked beside the game', async () => {
    await started('the app', 'keyboard="page"');
    const field = await lose();
    focused().blur();
    await typeText('Rita');
    expect([game.state.status, field.value]).to.eql(['over', 'Rita']);
  });

  it('takes no key that was still meant for the piece, but a capital at once', async () => {
    await started();
    await keyDown('s');
    const field = await lose(0);
    await typeText('axAda');
    expect(field.value).to.equal('Ada');
  });

  it('keeps what is typed before a slow storage has placed the result', async () => {
    await install(database, { scores: [] });
    const unlock = await lockSaves(database);
    await started();
    topOut(game);
    await typeText('Mar');
    unlock();
    await control('Your name');
    await typeText('ie');
    await expectNames('Marie');
  });

  it('is offered on the button, with the field empty, and stored only if the player takes it', async () => {
    await started();
    await lose();
    await typeText('Anna');
    await pressKeys('Enter', 'Enter');
    expect((await lose()).value).to.equal('');
    await control('I am Anna');
    await pressKeys('Enter');
    await lose();
    await click('I am Anna');
    await expectNames('Anna', '', 'Anna');
  });

  it('can be added to the latest entry in the list, also after another round has begun', async () => {
    await started();
    await lose();
    await pressKeys('Enter');
    game.send({ type: 'abort' });
    await click('Add your name');
    await typeText('Rosa');
    await pressKeys('Enter');
    await eventually(() => expect(frontDialog()).to.equal(undefined));
    await control('Watch: place 1, Rosa');
    expect([game.state.status, buttonNames(game).includes('Add your name')]).to.eql(['ready', false]);
    expect(nameOf(focused())).to.include('High scores');
  });
});

describe('a result that is taken back by undo', () => {
  const ada = (value) => ({ list: 'modern/relaxed', name: 'Ada', value, at: 0 });

  it('leaves the list and the history, and the score that it pushed out returns', async () => {
    await install(database, { scores: [...Array(19).fill(ada(90_000)), { ...ada(1), hasReplay: true }] });
    const before = [await stored(), await recordsOf(database, 'replays')];
    await started();
    await lose();
    await click('Undo', frontDialog());
    topOut(game);
    await eventually(async () =>
      expect([await stored(), await recordsOf(database, 'replays')]).to.eql(before),
    );
  });

  it('is gone even if the undo comes before it is stored, in loose parts too', async () => {
    await started('loose high scores');
    topOut(game);
    game.send({ type: 'undo' });
    game.send({ type: 'restart' });
    await lose();
    const { score } = game.state;
    await eventually(async () => expect((await stored()).map(({ value }) => value)).to.eql([score, score]));
  });

  it('is not one that the player only goes on from in its replay', async () => {
    await started();
    clock.tick(3000);
    await lose();
    await click('Watch');
    await click('Play from here');
    await until(() => game.state.assisted);
    game.send({ type: 'abort' });
    await control('Watch: place 1, No name');
  });
});

describe('where no round can enter a list', () => {
  const MENTION = /high score/i;

  for (const page of Object.keys(PAGES)) {
    it(`${page} shows none and mentions none`, async () => {
      await started(page, 'seed="7b"');
      topOut(game);
      game.send({ type: 'undo' });
      topOut(game);
      await rendered();
      expect(textOf(game)).not.to.match(MENTION);
      game.send({ type: 'abort' });
      await rendered();
      expect([textOf(game).match(MENTION), all('[part=scores]', game)]).to.eql([null, []]);
    });
  }

  it('a match against a page’s own bot has none, and a seeded one keeps the choice of the level', async () => {
    game = await mount(`<tetris-app mode="versus" storage="${storage}"></tetris-app>`);
    await until(() => shown('[part=scores]', game));
    game.opponentBot = ({ placements }) => placements[0];
    await rendered();
    expect(textOf(game)).not.to.match(MENTION);
    Object.assign(game, { opponentBot: null, seed: '7b' });
    await click('Stronger opponent');
    expect([game.state.opponent.level, textOf(game).match(/high score|beaten/i)]).to.eql([2, null]);
  });
});
