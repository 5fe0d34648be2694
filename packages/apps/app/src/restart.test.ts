import {
  click,
  expect,
  focused,
  pressKeys,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
} from '../../../../test/harness/index.js';
import { dialog, mountApp } from '../test/screens.js';

describe('starting and restarting in <tetris-app>', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));

  async function started(attributes) {
    const game = await mountApp(attributes);
    await click('Start');
    return game;
  }

  it('counts down before a timed mode, and not before the classic game', async () => {
    const classic = await started();
    expect(shown('[part=countdown]', classic)).to.equal(undefined);
    classic.remove();
    expect(textOf(shown('[part=countdown]', await started('mode="sprint"')))).to.equal('3');
  });

  it('restarts a short round from the pause at once, and names the key', async () => {
    const game = await started();
    tap(game, 'hard-drop');
    await click('Pause');
    await click('Restart R');
    expect([game.state.status, game.state.pieces, focused().localName]).to.eql([
      'playing',
      0,
      'tetris-board',
    ]);
  });

  it('warns before a long round is lost, and keeps the focus on the button that confirms', async () => {
    const game = await started('mode="relaxed"');
    tap(game, 'hard-drop');
    clock.tick(60_000);
    await click('Pause');
    shown('[part~=restart]', game).focus();
    await pressKeys('Enter');
    expect([game.state.pieces, textOf(focused())]).to.eql([1, 'Restart R']);
    expect(textOf(shown('[part=restart-warning]', game))).to.include('This round will be lost');
    await pressKeys('Enter');
    expect(game.state).to.include({ status: 'playing', pieces: 0 });
  });

  it('withdraws the warning with Resume', async () => {
    const game = await started('mode="relaxed"');
    clock.tick(60_000);
    await pressKeys('r');
    expect(shown('[part=restart-warning]', game)).to.not.equal(undefined);
    await click('Resume');
    await click('Pause');
    expect(shown('[part=restart-warning]', game)).to.equal(undefined);
  });

  it('explains dig, the half turn, undo and restart where they apply', async () => {
    const game = await mountApp();
    await click('Rules');
    const rulesOf = async (rules, mode) => {
      game.send({ type: 'configure', settings: { rules, mode } });
      await rendered();
      return textOf(await dialog());
    };
    expect(await rulesOf('bib', 'marathon'))
      .to.include('Restart R')
      .and.not.match(/half turn|Undo|grey row/i);
    expect(await rulesOf('modern', 'dig'))
      .to.include('Half turn E V')
      .and.include('Each grey row has one gap');
    expect(await rulesOf('bib', 'relaxed'))
      .to.include('Undo U Backspace')
      .and.include('takes back the last piece');
  });
});
