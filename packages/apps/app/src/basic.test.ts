import { RULES_REVISION, startRound } from '@tetris-elements/engine';
import { writeRound } from '@tetris-elements/formats';
import {
  buttonNames,
  catchWarnings,
  click,
  eventually,
  expect,
  mount,
  pressKeys,
  record,
  rendered,
  textOf,
} from '../../../../test/harness/index.js';
import './basic.js';

const PARTS = ['board', 'preview', 'score', 'controls'];
const PUZZLE = 'mode="relaxed" queue="IO" start-board="XXX....XXX" goal-lines="1" assist';
const savedMatch = () =>
  writeRound(startRound({ revision: RULES_REVISION, mode: 'versus', opponent: 1, seed: 1 }));

// The last test imports the whole game, which cannot be undone on this page.
describe('tetris-elements/basic', () => {
  let errors;

  async function mountGame(attributes = '') {
    catchWarnings();
    const parts = PARTS.map((name) => `<tetris-${name}></tetris-${name}>`).join('');
    const game = await mount(`<tetris-game lang="en" ${attributes}>${parts}</tetris-game>`);
    errors = record(game, 'tetris-error');
    return game;
  }

  function expectEntryIsNamed() {
    expect(errors.map(({ code }) => code)).to.eql(['missing-entry']);
    expect(errors[0].message).to.include('tetris-elements/game');
  }

  it('defines the game and four parts, which play a round', async () => {
    const names = ['game', ...PARTS, 'app', 'opponent', 'result', 'replay'];
    expect(names.filter((name) => customElements.get(`tetris-${name}`))).to.eql(['game', ...PARTS]);
    const game = await mountGame(PUZZLE);
    await click('Start');
    await pressKeys('Space');
    await rendered();
    expect([game.state.outcome.won, errors]).to.eql([true, []]);
    expect(textOf(game)).to.include('Score 10');
  });

  it('offers undo but no hint, and answers the hint command with an error', async () => {
    const game = await mountGame(PUZZLE);
    await click('Start');
    await pressKeys('KeyH');
    expect(buttonNames(game).join()).to.include('Undo').and.not.include('Hint');
    game.send({ type: 'hint' });
    expectEntryIsNamed();
    expect(game.state).to.include({ undoable: 0, hintable: false, outlook: null, assisted: false });
  });

  it('refuses to start a match', async () => {
    const game = await mountGame('mode="versus"');
    await click('Start');
    expectEntryIsNamed();
    expect(game.state.status).to.equal('ready');
  });

  it('names the entry for a challenge, and refuses to start it or to load a round', async () => {
    const game = await mountGame();
    game.challenge = 'weekly';
    await eventually(expectEntryIsNamed);
    errors.length = 0;
    await click('Start');
    expectEntryIsNamed();
    errors.length = 0;
    game.send({ type: 'load', round: writeRound(startRound()) });
    expectEntryIsNamed();
    expect(game.state).to.include({ status: 'ready', challenge: null, loaded: false });
  });

  it('refuses to load a match', async () => {
    const game = await mountGame();
    game.send({ type: 'load', round: savedMatch() });
    expectEntryIsNamed();
    expect(game.state.loaded).to.equal(false);
  });

  it('plays the default mode for a player who has chosen a match', async () => {
    const game = await mountGame();
    game.send({ type: 'configure', settings: { mode: 'versus' } });
    await click('Start');
    expectEntryIsNamed();
    expect(game.state).to.include({ status: 'playing', mode: 'marathon' });
  });

  it('gets hints and the opponent, also in a running round, once tetris-elements/game is imported', async () => {
    const game = await mountGame(PUZZLE);
    await click('Start');
    await import('@tetris-elements/game');
    await click('Hint');
    await eventually(() => expect(game.state.outlook).to.equal('winnable'));
    game.send({ type: 'abort' });
    game.send({ type: 'load', round: savedMatch() });
    game.send({ type: 'start' });
    const { cells } = game.state.opponent.piece;
    const columnsOf = (list) => list.map(([x]) => x);
    await eventually(() => expect(columnsOf(game.state.opponent.piece.cells)).to.not.eql(columnsOf(cells)));
    expect(errors).to.eql([]);
  });
});
