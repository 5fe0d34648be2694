import {
  catchWarnings,
  expect,
  mount,
  record,
  stopClock,
  tap,
  topOut,
} from '../../../../test/harness/index.js';
import './index.js';

function dealt(game, count) {
  game.send({ type: 'start' });
  const types = Array.from({ length: count }, () => {
    const { type } = game.state.piece;
    tap(game, 'hard-drop');
    return type;
  });
  game.send({ type: 'abort' });
  return types.join('');
}

describe('<tetris-game>, attributes', () => {
  beforeEach(() => void stopClock());

  it('has a property for each, and reflects no default', async () => {
    const game = await mount('<tetris-game></tetris-game>');
    expect(game.getAttributeNames()).to.deep.equal([]);
    expect(game).to.include({ rules: 'bib', mode: 'marathon', startLevel: 1, seed: null, keyboard: 'focus' });
    game.startLevel = 7;
    expect([game.state.level, game.state.fixed]).to.deep.equal([7, ['startLevel']]);
    game.startLevel = null;
    expect([game.state.level, game.state.fixed]).to.deep.equal([1, []]);
  });

  it('minds neither letter case nor surrounding spaces', async () => {
    const game = await mount(
      '<tetris-game rules=" Modern " queue="z, s ,j" start-board=" xx.......i\n  t........./"></tetris-game>',
    );
    expect(game.state.rules).to.equal('modern');
    expect(game.state.board.slice(17)).to.deep.equal(['..........', 'XX.......I', 'T.........']);
    expect(dealt(game, 3)).to.equal('ZSJ');
  });

  it('LP010: deals the same four kinds of piece again for the same seed', async () => {
    const game = await mount('<tetris-game seed="Klasse 7b"></tetris-game>');
    const pieces = dealt(game, 8);
    expect([...pieces].sort().join('')).to.equal('IILLOOTT');
    expect(dealt(game, 8)).to.equal(pieces);
    game.seed = 'Klasse 7c';
    expect(dealt(game, 8)).not.to.equal(pieces);
  });

  it('applies a round attribute from the next start', async () => {
    const game = await mount('<tetris-game></tetris-game>');
    game.send({ type: 'start' });
    game.rules = 'modern';
    expect([game.state.rules, game.state.next.length]).to.deep.equal(['bib', 1]);
    topOut(game);
    game.send({ type: 'start' });
    expect([game.state.rules, game.state.next.length]).to.deep.equal(['modern', 3]);
  });

  for (const attribute of [
    'seed="a"',
    'queue="I"',
    'start-board="X........."',
    'goal-lines="3"',
    'piece-limit="99"',
  ]) {
    it(`doesn't rank a round with ${attribute}`, async () => {
      const game = await mount(`<tetris-game ${attribute}></tetris-game>`);
      const results = record(game, 'tetris-over');
      game.send({ type: 'start' });
      topOut(game);
      expect(results[0].ranked).to.equal(false);
    });
  }

  const nonsense = {
    rules: ['classic', 'constructor'],
    mode: ['zen'],
    'start-level': ['0', '21', '2.5', 'fast', '1e1'],
    queue: ['IOX', ',', 'I'.repeat(1001)],
    'start-board': ['XXX', 'XXXXXXXXXX', 'XXXX?.....', 'X........./'.repeat(21)],
    'goal-lines': ['-1', '0'],
    'piece-limit': ['many'],
    keyboard: ['on'],
    theme: ['pink'],
    lang: ['auto'],
  };
  for (const [name, values] of Object.entries(nonsense)) {
    it(`falls back from a senseless ${name}, and says what it takes`, async () => {
      const warn = catchWarnings();
      const game = await mount('<tetris-game></tetris-game>');
      const before = game.state;
      const errors = record(game, 'tetris-error');
      for (const value of values) {
        game.setAttribute(name, value);
        expect(game.state).to.equal(before);
        expect(errors.at(-1).code).to.equal('invalid-attribute');
        expect(errors.at(-1).message).to.include(name).and.include('it takes').and.have.length.below(300);
      }
      expect([errors.length, warn.callCount]).to.deep.equal([values.length, values.length]);
    });
  }

  it('reports nonsense in the markup once a script can listen', async () => {
    catchWarnings();
    const container = await mount('<div></div>');
    container.innerHTML = '<tetris-game rules="?"></tetris-game>';
    const errors = record(container.firstChild, 'tetris-error');
    await container.firstChild.updateComplete;
    expect(errors).to.have.length(1);
  });

  it('takes a property that was set before the tag was defined', async () => {
    const container = await mount('<div></div>');
    const game = document.implementation.createHTMLDocument().createElement('tetris-game');
    game.startLevel = 4;
    container.append(game);
    expect(game.state.level).to.equal(4);
  });

  it('answers a senseless command with an error, never an exception', async () => {
    catchWarnings();
    const game = await mount('<tetris-game></tetris-game>');
    game.send({ type: 'start' });
    const before = game.state;
    const errors = record(game, 'tetris-error');
    const commands = [
      undefined,
      null,
      'start',
      {},
      { type: 'fly' },
      { type: Symbol() },
      { type: 'press' },
      { type: 'press', action: 'up' },
      { type: 'configure' },
      { type: 'read' },
    ];
    for (const command of commands) game.send(command);
    expect(errors.map(({ code }) => code)).to.deep.equal(commands.map(() => 'invalid-command'));
    expect(errors[7].message).to.include('hard-drop').and.include('"up"');
    expect(game.state).to.equal(before);
  });
});
