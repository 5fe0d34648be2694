import '@tetris-elements/bot';
import { startRound } from '@tetris-elements/engine';
import { verifyReplay, writeRound } from '@tetris-elements/formats';
import '@tetris-elements/replay';
import '@tetris-elements/saves';
import { addSave } from '@tetris-elements/store';
import {
  buttonNames,
  catchWarnings,
  control,
  expect,
  expectText,
  freshStorage,
  mount,
  pressKeys,
  record,
  rendered,
  stopClock,
  tap,
} from '../../../../test/harness/index.js';
import './index.js';

const SUNDAY_NIGHT = Date.parse('2027-01-03T23:59:50Z');
const SAVE = writeRound(startRound({ seed: 'other', mode: 'relaxed' }));

describe('<tetris-game challenge>', () => {
  let clock, game, errors;
  beforeEach(() => {
    clock = stopClock();
    catchWarnings();
  });

  async function mountGame(attributes, parts = '') {
    const container = await mount('<div></div>');
    errors = record(container, 'tetris-error');
    container.innerHTML = `<tetris-game lang="en" storage="${freshStorage()}" ${attributes}>${parts}</tetris-game>`;
    game = container.firstElementChild;
    await rendered();
  }
  const send = (...types) => types.forEach((type) => game.send({ type }));
  const codes = () => errors.map(({ code }) => code);

  function dropUntilOver() {
    while (game.state.status === 'playing') {
      clock.tick(100);
      tap(game, 'hard-drop');
    }
  }

  /** Plays a round to its end, and gives its result and its pieces. */
  function playRound() {
    const [locks, results] = [record(game, 'tetris-lock'), record(game, 'tetris-over')];
    send('start');
    dropUntilOver();
    return { ...results[0], dealt: locks.map(({ piece }) => piece.type).join('') };
  }

  it('deals the same pieces in each round of one name, ranks it, and gives a replay that verifies', async () => {
    await mountGame('challenge="KW 3" rules="modern"');
    expect(game.state).to.include({ challenge: 'KW 3', task: null });
    const first = playRound();
    expect(first).to.include({ challenge: 'KW 3', ranked: true, matchesPage: true });
    expect(verifyReplay(game.replay, { challenge: 'KW 3' }).ok).to.equal(true);
    expect(playRound().dealt).to.equal(first.dealt);
    game.challenge = 'KW 4';
    expect(playRound().dealt).to.not.equal(first.dealt);
    game.challenge = null;
    expect(playRound().challenge).to.equal(null);
  });

  it('keeps a round in the week in which it began, and begins the next in the new week', async () => {
    await mountGame('challenge="weekly"');
    clock.setSystemTime(SUNDAY_NIGHT);
    send('start', 'pause');
    clock.tick(20_000);
    const results = record(game, 'tetris-over');
    send('resume');
    dropUntilOver();
    expect([results[0].challenge, game.state.challenge]).to.eql(['2026-W53', '2026-W53']);
    expect(verifyReplay(game.replay, { challenge: '2026-W53' }).ok).to.equal(true);
    expect(playRound().challenge).to.equal('2027-W01');
  });

  it('runs no timer while it waits, and shows the new day to somebody who returns', async () => {
    clock.setSystemTime(SUNDAY_NIGHT);
    await mountGame('challenge="daily"');
    const states = record(game, 'tetris-state');
    expect([game.state.challenge, clock.countTimers()]).to.eql(['2027-01-03', 0]);
    const returns = [
      [document, 'visibilitychange'],
      [document.body, 'pointerover'],
      [document.body, 'keydown'],
      [window, 'focus'],
    ];
    for (const [target, type] of returns) {
      clock.tick(86_400_000);
      for (let times = 0; times < 2; times++) target.dispatchEvent(new Event(type));
    }
    expect(states.map(({ challenge }) => challenge)).to.eql([4, 5, 6, 7].map((day) => `2027-01-0${day}`));
  });

  it('refuses to save and to load, and says so', async () => {
    await mountGame('challenge="KW 3"');
    const saves = record(game, 'tetris-save');
    game.send({ type: 'load', round: SAVE });
    expect(game.state.loaded).to.equal(false);
    send('start', 'save');
    expect([game.state.status, saves, codes()]).to.eql(['playing', [], Array(2).fill('not-in-challenge')]);
  });

  it('gives no undo, hint or save in a round, even when the attribute has gone meanwhile', async () => {
    await mountGame('challenge="KW 3" mode="relaxed" assist keyboard="page"');
    send('start');
    tap(game, 'hard-drop');
    await pressKeys('KeyU', 'KeyH');
    game.challenge = null;
    send('undo', 'hint', 'save');
    expect(game.state).to.include({
      pieces: 1,
      undoable: null,
      hintable: false,
      outlook: null,
      saving: false,
      assisted: false,
      challenge: 'KW 3',
    });
  });

  it('drops a round that was loaded before, but lets a running round end as its own', async () => {
    await mountGame('');
    game.send({ type: 'load', round: SAVE });
    game.challenge = 'KW 3';
    expect(playRound()).to.include({ challenge: 'KW 3', mode: 'marathon' });
    game.challenge = null;
    send('start');
    game.challenge = 'KW 3';
    const results = record(game, 'tetris-over');
    dropUntilOver();
    expect(results[0]).to.include({ challenge: null, matchesPage: false });
  });

  it('is not played by a <tetris-bot>, and a script that admits its help is unranked', async () => {
    await mountGame('challenge="KW 3" mode="relaxed"', '<tetris-bot></tetris-bot>');
    send('start');
    await clock.tickAsync(2000);
    expect(game.state).to.include({ pieces: 0, assisted: false });
    send('assist');
    expect(playRound().ranked).to.equal(false);
    expect(verifyReplay(game.replay, { challenge: 'KW 3' }).problem).to.equal('assisted');
  });

  it('has no Save, Load or Play from here in its parts, from the moment that it is set', async () => {
    await mountGame('', '<tetris-saves></tetris-saves><tetris-replay></tetris-replay>');
    await addSave(`tetris-elements/tetris/${game.storage}`, SAVE);
    playRound();
    game.querySelector('tetris-replay').replay = game.replay;
    await Promise.all([control(/^Load .*Relaxed/), control('Play from here')]);
    const offered = () => buttonNames(game).filter((name) => /^(Save|Load|Play from)/.test(name));
    game.challenge = 'KW 3';
    await expectText(game, 'There is no saving or loading in a challenge.');
    expect(offered()).to.eql([]);
    send('start');
    await rendered();
    expect(offered()).to.eql([]);
  });

  it('ignores a seed and a puzzle, and says so once', async () => {
    await mountGame('challenge="KW 3" seed="a" start-board="XXX....XXX" bag="TTSZ"');
    expect(playRound()).to.include({ challenge: 'KW 3', ranked: true });
    expect(verifyReplay(game.replay, { challenge: 'KW 3', bag: 'TTSZ' }).ok).to.equal(true);
    expect(errors).to.eql([{ code: 'invalid-attribute', message: 'A challenge ignores seed, start-board.' }]);
  });

  it('has none if a template gives false', async () => {
    await mountGame('challenge="weekly"');
    game.challenge = false;
    expect([game.state.challenge, codes()]).to.eql([null, []]);
  });

  it('counts a name of more than 60 characters as left out', async () => {
    await mountGame(`challenge="${'x'.repeat(61)}"`);
    expect([game.state.challenge, codes()]).to.eql([null, ['invalid-attribute']]);
  });
});
