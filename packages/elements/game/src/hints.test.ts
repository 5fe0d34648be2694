import '@tetris-elements/announcer';
import '@tetris-elements/board';
import '@tetris-elements/controls';
import '@tetris-elements/score';
import {
  all,
  buttonNames,
  catchWarnings,
  click,
  expect,
  mount,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import './index.js';

const TWO_SQUARES = 'start-board="XXXXXX..../XXXXXX...." queue="OO" goal-lines="2" piece-limit="2"';
const NEEDS_HOLD = 'start-board="X....XXXXX" queue="OI" goal-lines="1" piece-limit="1"';
const LONG_SEARCH = 'queue="SZSZSZOOTT" goal-feat="perfect-clear" piece-limit="10"';

let game;

async function playing(attributes) {
  game = await mount(`<tetris-game lang="en" mode="relaxed" ${attributes}>
    <tetris-board style="--tetris-cell-size: 8px"></tetris-board><tetris-score></tetris-score>
    <tetris-controls></tetris-controls><tetris-announcer></tetris-announcer>
  </tetris-game>`);
  await click('Start');
}

async function answered() {
  await until(() => game.state.outlook !== 'searching', 'the search’s end');
  await rendered();
  return game.state.hint;
}

const hintText = () => shown('[part=advice]')?.textContent;
const spoken = () => textOf(all('[aria-live=polite]', game)[0]);

describe('a hint', () => {
  beforeEach(() => void stopClock());

  it('shows where the piece should go, until it locks, and leads to a win with help', async () => {
    await playing(`assist ${TWO_SQUARES}`);
    const results = record(game, 'tetris-over');
    await pressKeys('h');
    const { cells, actions } = await answered();
    expect(cells).to.eql([
      [6, 18],
      [7, 18],
      [6, 19],
      [7, 19],
    ]);
    expect(shown('[part=target]').children).to.have.length(4);
    expect(spoken()).to.equal('Hint: O square. Columns 7 to 8. 2 times Move right, Drop.');
    tap(game, actions[0]);
    expect(game.state.hint.cells).to.equal(cells);
    tap(game, ...actions.slice(1));
    expect(game.state).to.include({ hint: null, outlook: null });

    await click('Hint');
    tap(game, ...(await answered()).actions);
    expect(results[0]).to.include({ won: true, assisted: true, ranked: false, matchesPage: true });
  });

  it('says when the round can no longer be won, until that is undone', async () => {
    await playing(`assist ${TWO_SQUARES}`);
    await pressKeys('Space', 'h');
    expect(await answered()).to.be.null;
    expect(game.state.outlook).to.equal('lost');
    expect([hintText(), spoken()].join()).to.match(/can no longer be won.*can no longer be won/s);
    await pressKeys('u', 'h');
    expect(await answered()).to.include({ type: 'O' });
    expect(hintText()).to.be.undefined;
  });

  it('asks for hold, and stays through it', async () => {
    await playing(`assist rules="modern" ${NEEDS_HOLD}`);
    await pressKeys('h');
    expect(await answered()).to.include({ type: 'I', hold: true });
    expect(hintText()).to.include('Hold this piece first.');
    await pressKeys('c');
    expect(hintText()).to.be.undefined;
    tap(game, ...game.state.hint.actions);
    expect(game.state.outcome.won).to.be.true;
  });

  it('goes with a hold that it has not asked for', async () => {
    await playing(`assist rules="modern" ${TWO_SQUARES}`);
    await pressKeys('h');
    await answered();
    await pressKeys('c');
    expect(game.state).to.include({ hint: null, outlook: null });
  });

  it('is searched for while play goes on, and given up when the round moves on', async () => {
    await playing(`assist rules="modern" ${LONG_SEARCH}`);
    const outlookAfter = (act) => {
      game.send({ type: 'resume' });
      game.send({ type: 'hint' });
      act();
      return game.state.outlook;
    };
    expect(outlookAfter(() => tap(game, 'left'))).to.equal('searching');
    expect(outlookAfter(() => game.send({ type: 'restart' }))).to.be.null;
    expect(outlookAfter(() => game.send({ type: 'pause' }))).to.be.null;
    expect(outlookAfter(() => tap(game, 'hard-drop'))).to.be.null;
    expect(outlookAfter(() => game.remove())).to.be.null;
  });

  for (const rules of ['bib', 'modern']) {
    it(`comes from the built-in bot in a free round under the ${rules} rules, which is then unranked`, async () => {
      await playing(`rules="${rules}"`);
      const [locks, results] = [record(game, 'tetris-lock'), record(game, 'tetris-over')];
      await click('Hint');
      const { cells, actions } = await answered();
      expect(game.state).to.include({ outlook: 'advised', assisted: true });
      expect(shown('[part=target]').children).to.have.length(4);
      expect(spoken()).to.match(/^Hint: .* Drop\.$/);
      tap(game, ...actions);
      expect([locks[0].piece.cells, game.state.hint, game.state.outlook]).to.eql([cells, null, null]);
      topOut(game);
      expect(results[0]).to.include({ ranked: false, assisted: true });
    });
  }

  it('clears rows for a player who follows it in a free round', async () => {
    await playing('seed="a"');
    while (game.state.pieces < 10) {
      game.send({ type: 'hint' });
      tap(game, ...(await answered()).actions);
    }
    expect(game.state.lines).to.be.at.least(2);
  });

  it('is not offered where pieces fall', async () => {
    await playing('');
    game.mode = 'versus';
    for (const type of ['restart', 'hint']) game.send({ type });
    await rendered();
    expect(game.state).to.include({ hintable: false, outlook: null, assisted: false });
    expect(buttonNames(game)).to.not.include('Hint');
  });

  it('is not offered in a puzzle without assist, whose page keeps the key', async () => {
    await playing(TWO_SQUARES);
    const keys = [];
    game.parentNode.addEventListener('keydown', ({ key }) => keys.push(key));
    await pressKeys('h');
    game.send({ type: 'hint' });
    expect(game.state).to.include({ hintable: false, outlook: null, assisted: false });
    expect(buttonNames(game)).to.not.include('Hint');
    expect(keys).to.eql(['h']);
  });
});

describe('goal-feat', () => {
  beforeEach(() => void stopClock());

  it('sets a puzzle, whose goal the score shows', async () => {
    await playing('goal-feat="Perfect-Clear" start-board="XXX....XXX" queue="I"');
    const results = record(game, 'tetris-over');
    expect(textOf(shown('[part~=feat].panel'))).to.match(/Perfect\s*0\/1/);
    await pressKeys('Space');
    expect(game.state).to.include({ goalFeat: 'perfect-clear', featDone: true });
    expect(results[0]).to.include({ won: true, ranked: false, matchesPage: true });
  });

  it('brings the modern rules for a T-spin, and is refused under others', async () => {
    catchWarnings();
    await playing('goal-feat="t-spin"');
    const errors = record(game, 'tetris-error');
    expect(game.state).to.include({ rules: 'modern', goalFeat: 't-spin' });
    game.rules = 'bib';
    game.send({ type: 'restart' });
    await rendered();
    expect(game.state).to.include({ rules: 'bib', goalFeat: null });
    expect(errors.map(({ message }) => message)).to.eql([
      'goal-feat="t-spin" is ignored: it needs rules="modern".',
    ]);
  });
});
