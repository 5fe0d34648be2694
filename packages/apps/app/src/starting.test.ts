import {
  click,
  control,
  eventually,
  expect,
  mount,
  pressKeys,
  rendered,
  stopClock,
  textOf,
  topOut,
} from '../../../../test/harness/index.js';
import { RESULT_WAIT } from '@tetris-elements/ui/input';
import { mountApp } from '../test/screens.js';

let clock, game;
beforeEach(() => (clock = stopClock()));

const configure = (settings) => game.send({ type: 'configure', settings });
const looseGame = (parts) =>
  mount(`<tetris-game><tetris-board style="--tetris-cell-size: 6px"></tetris-board>${parts}</tetris-game>`);

async function lose() {
  clock.tick(game.state.countdown);
  topOut(game);
  await rendered();
  clock.tick(RESULT_WAIT);
  await rendered();
}

describe('playing a loaded round again', () => {
  const SAVED = { rules: 'modern', mode: 'sprint', startLevel: 4 };
  const round = () => [game.state.rules, game.state.mode, game.state.level, game.state.countdown > 0];
  const SAME = ['modern', 'sprint', 4, true];

  async function playLoaded() {
    configure(SAVED);
    game.addEventListener(
      'tetris-save',
      ({ detail }) => {
        game.saved = detail.round;
        detail.respondWith(Promise.resolve());
      },
      { capture: true },
    );
    for (const type of ['start', 'save', 'abort']) game.send({ type });
    configure({ rules: 'bib', mode: 'marathon', startLevel: 1 });
    game.send({ type: 'load', round: game.saved });
    await click('Start');
  }

  it('repeats its rules, mode and level by button, Enter and R, until the start area', async () => {
    game = await mountApp();
    await playLoaded();
    await lose();
    await click('Play again');
    expect(round()).to.eql(SAME);
    await pressKeys('r');
    expect(round()).to.eql(SAME);
    await lose();
    await pressKeys('Enter');
    expect([round(), game.state.roundNumber]).to.eql([SAME, 5]);
    game.send({ type: 'abort' });
    await click('Start');
    expect(round()).to.eql(['bib', 'marathon', 1, false]);
  });

  it('does so in loose parts, but follows a new choice of the player and what the page fixes', async () => {
    game = await looseGame('<tetris-controls></tetris-controls>');
    await playLoaded();
    await lose();
    await click('Start');
    expect(round()).to.eql(SAME);
    configure({ mode: 'relaxed' });
    await pressKeys('r');
    expect(round()).to.eql(['modern', 'relaxed', 4, false]);
    game.rules = 'bib';
    await pressKeys('r');
    expect(round()).to.eql(['bib', 'relaxed', 4, false]);
  });

  it('is not what a script’s plain restart does', async () => {
    game = await mountApp();
    await playLoaded();
    game.send({ type: 'restart' });
    expect(round()).to.eql(['bib', 'marathon', 1, false]);
  });
});

describe('Enter', () => {
  it('starts after a click on a mode, a rule set or the opponent’s level', async () => {
    game = await mountApp();
    for (const name of ['Versus', 'Modern', 'Stronger opponent']) {
      await click(name);
      await pressKeys('Enter');
      expect(game.state.status, name).to.equal('playing');
      game.send({ type: 'abort' });
    }
    expect(game.state.settings).to.include({ mode: 'versus', rules: 'modern', opponent: 2 });
  });

  it('starts after a click on a switch of loose settings, but not from a dialog or a page’s form', async () => {
    game = await looseGame(
      '<form method="dialog"><input type="radio" aria-label="Own"></form><tetris-settings></tetris-settings>',
    );
    await click('Own');
    await pressKeys('Enter');
    expect(game.state.status).to.equal('ready');
    await click('Round');
    await click(await control(/^Countdown/));
    await pressKeys('Enter');
    expect(game.state.status).to.equal('playing');
    game.remove();

    game = await mountApp();
    await click('Settings');
    await click('Round');
    await click(await control(/^Countdown/));
    await pressKeys('Enter');
    await eventually(() => expect(textOf(game)).to.include('Next round'));
    expect(game.state.status).to.equal('ready');
  });

  it('still starts and resumes when it is bound to Drop, but not by a drop that comes too late', async () => {
    game = await looseGame('');
    // Firefox's driver presses the Enter of the number pad.
    configure({ mode: 'relaxed', keys: { 'hard-drop': ['Enter', 'NumpadEnter'] } });
    game.focus();
    await pressKeys('Enter', 'p', 'Enter');
    expect(game.state).to.include({ status: 'playing', pieces: 0 });
    while (game.state.status === 'playing') await pressKeys('Enter');
    await pressKeys('Enter');
    expect(game.state.status).to.equal('over');
    clock.tick(RESULT_WAIT);
    await pressKeys('Enter');
    expect(game.state).to.include({ status: 'playing', pieces: 0 });
  });
});
