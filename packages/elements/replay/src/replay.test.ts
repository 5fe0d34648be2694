import sinon from 'sinon';
import '@tetris-elements/board';
import '@tetris-elements/controls';
import { Playback } from '@tetris-elements/engine';
import { writeReplay } from '@tetris-elements/formats';
import '@tetris-elements/game';
import '@tetris-elements/score';
import { axeFaultsInEveryTheme } from '../../../../test/harness/axe.js';
import {
  buttonNames,
  catchWarnings,
  click,
  control,
  eventually,
  expect,
  expectText,
  mount,
  pickFile,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  tap,
  textOf,
  topOut,
} from '../../../../test/harness/index.js';
import { boxOf } from '../../../../test/harness/layout.js';
import './index.js';

const PARTS = '<tetris-board></tetris-board><tetris-score></tetris-score>';
const picture = ({ board, piece, next, score, lines }) => ({ board, piece, next, score, lines });

describe('<tetris-replay>', () => {
  let clock, recorded, seen, locks, result;

  // An I clears a row after 1.5 s, an O moves left after 2.5 s, and the round ends after 6.5 s.
  beforeEach(async () => {
    clock = stopClock();
    const game = await mount('<tetris-game seed="a" queue="IO" start-board="XXX....XXX"></tetris-game>');
    const results = record(game, 'tetris-over');
    locks = record(game, 'tetris-lock');
    seen = {};
    game.send({ type: 'start' });
    clock.tick(1500);
    tap(game, 'hard-drop');
    clock.tick(1000);
    tap(game, 'left');
    clock.tick(500);
    seen[3000] = picture(game.state);
    clock.tick(3500);
    topOut(game);
    seen.end = picture(game.state);
    [recorded, result] = [game.replay, results[0]];
    game.remove();
  });

  async function loaded(replay, value = recorded) {
    replay.replay = value;
    await rendered();
    return replay;
  }

  const watching = async (attributes = '', value = recorded) =>
    loaded(await mount(`<tetris-replay ${attributes}>${PARTS}</tetris-replay>`), value);

  it('checks a long replay in steps, while commands wait, and plays a burst of inputs whole', async () => {
    const log = `1${'A'.repeat(20_000)}${'1A'.repeat(20_000)}${'X'.repeat(30)}`;
    const long = writeReplay(new Playback({ setup: { ...recorded.setup, mode: 'relaxed' }, log }).last);
    const replay = await watching();
    const actions = record(replay, 'tetris-action');
    replay.replay = long;
    replay.send({ type: 'start' });
    await rendered();
    expect([replay.state.status, textOf(replay)]).to.deep.equal(['ready', 'Checking the replay … Open file']);
    await eventually(() => expect(replay.state.status).to.equal('playing'));
    replay.send({ type: 'pause' });
    expect(replay.state).to.include({ status: 'paused', mode: 'relaxed' });
    replay.send({ type: 'resume' });
    clock.tick(10);
    expect(actions.length).to.equal(20_009);
  });

  it('plays the round again with the same states and events, and then leaves no timer', async () => {
    const replay = await watching();
    const [replayedLocks, replayedResults] = [record(replay, 'tetris-lock'), record(replay, 'tetris-over')];
    expect([replay.state.status, clock.countTimers()]).to.deep.equal(['ready', 0]);
    (await control('Play')).click();
    await clock.tickAsync(3000);
    expect(picture(replay.state)).to.deep.equal(seen[3000]);
    expect(textOf(replay)).to.include('Score 10 Lines 1 Time 0:03').and.include('0:03 / 0:06');
    await clock.tickAsync(3500);
    expect(picture(replay.state)).to.deep.equal(seen.end);
    expect([replayedLocks, replayedResults]).to.deep.equal([locks, [{ ...result, matchesPage: false }]]);
    expect([replay.state.status, clock.countTimers()]).to.deep.equal(['over', 0]);
    await click('Play');
    expect(replay.state).to.include({ status: 'playing', elapsed: 0, score: 0 });
  });

  it('shows the field while paused, and runs nothing then or once it is removed', async () => {
    const replay = await watching('autoplay');
    clock.tick(3000);
    (await control('Pause')).click();
    expect(clock.countTimers()).to.equal(0);
    clock.tick(9000);
    expect(picture(replay.state)).to.deep.equal(seen[3000]);
    replay.send({ type: 'resume' });
    replay.remove();
    replay.send({ type: 'resume' });
    expect([replay.state.status, clock.countTimers()]).to.deep.equal(['paused', 0]);
  });

  it('plays at the chosen speed', async () => {
    const replay = await watching('autoplay');
    (await control('Speed')).focus();
    await pressKeys('ArrowDown');
    clock.tick(1500);
    expect([replay.state.speed, picture(replay.state)]).to.deep.equal([2, seen[3000]]);
  });

  it('seeks both ways with the slider, without the events of the stretch between', async () => {
    const replay = await watching();
    const events = record(replay, 'tetris-lock');
    const slider = await control('Position');
    slider.focus();
    await pressKeys('End');
    expect([replay.state.status, picture(replay.state)]).to.deep.equal(['over', seen.end]);
    await pressKeys('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    expect([replay.state.status, picture(replay.state)]).to.deep.equal(['paused', seen[3000]]);
    expect([slider.ariaValueText, events]).to.deep.equal(['0:03 of 0:06', []]);
  });

  it('reports a seek that changes only the time', async () => {
    const replay = await watching('autoplay');
    replay.send({ type: 'seek', time: 700 });
    expect(replay.state).to.include({ status: 'playing', elapsed: 700 });
  });

  it('sleep: does not catch up on an hour', async () => {
    const replay = await watching('autoplay');
    clock.jump(3_600_000);
    expect(replay.state).to.include({ status: 'playing', elapsed: 1000 });
  });

  it('keeps commands that come before it is on the page, and links parts that name it', async () => {
    const score = await mount('<tetris-score for="again"></tetris-score>');
    const replay = Object.assign(document.createElement('tetris-replay'), { id: 'again', replay: recorded });
    replay.send({ type: 'seek', time: 3000 });
    score.after(replay);
    await expectText(score, 'Score 10');
    replay.id = 'another';
    await expectText(score, 'Score 0');
  });

  it('ignores play, and reports a command that makes no sense', async () => {
    catchWarnings();
    const replay = await watching('autoplay');
    const [before, errors] = [replay.state, record(replay, 'tetris-error')];
    tap(replay, 'hard-drop');
    for (const type of ['assist', 'undo', 'hint', 'restart', 'save']) replay.send({ type });
    for (const command of [null, { type: 'seek', time: NaN }, { type: 'speed', speed: 0 }])
      replay.send(command);
    expect(replay.state).to.equal(before);
    expect(errors.map(({ code }) => code)).to.deep.equal(Array(3).fill('invalid-command'));
  });

  it('refuses a replay whose result does not match, and says so in its language', async () => {
    catchWarnings();
    const replay = await watching('lang="de"');
    const errors = record(replay, 'tetris-error');
    await loaded(replay, { ...recorded, result: { ...recorded.result, score: 999 } });
    expect(errors.map(({ code }) => code)).to.deep.equal(['invalid-replay']);
    expect(errors[0].message).to.include('result.score');
    expect(textOf(shown('[role=alert]', replay))).to.include('Ergebnis');
    expect(buttonNames(replay)).to.deep.equal(['Datei öffnen']);
  });

  it('gives its message no row while there is none', async () => {
    const game = await mount(`<tetris-game><tetris-replay>${PARTS}</tetris-replay></tetris-game>`);
    const replay = await loaded(game.firstChild);
    expect(boxOf(shown('tetris-board', replay)).top).to.equal(boxOf(replay).top);
  });

  it('opens the file that it exported, and keeps it when a bad file follows', async () => {
    catchWarnings();
    const address = sinon.spy(URL, 'createObjectURL');
    sinon.stub(HTMLAnchorElement.prototype, 'click');
    await watching();
    await click('Export');
    const text = await address.firstCall.args[0].text();
    const replay = await watching('', null);
    pickFile(replay, text, 'replay.json');
    await eventually(() => expect(replay.state.loaded).to.equal(true));
    pickFile(replay, text.slice(0, 80), 'replay.json');
    await expectText(replay, 'This file is cut off.');
    expect([replay.replay, replay.state.loaded]).to.deep.equal([recorded, true]);
  });

  for (const place of ['light', 'shadow']) {
    it(`keeps its events and commands from a game around it, in the ${place} DOM`, async () => {
      const game = await mount('<tetris-game></tetris-game>');
      const root = place === 'light' ? game : game.shadowRoot;
      const replay = root.appendChild(document.createElement('tetris-replay'));
      replay.innerHTML = '<tetris-controls></tetris-controls>';
      const events = ['state', 'action', 'lock', 'over', 'command'].map((type) =>
        record(game, `tetris-${type}`),
      );
      await loaded(replay);
      await click('Start');
      clock.tick(7000);
      expect([replay.state.status, game.state.status, events.flat()]).to.deep.equal(['over', 'ready', []]);
    });
  }

  it('takes language, theme and settings from a game around it, and its own outside', async () => {
    const game = await mount(
      `<tetris-game lang="de"><tetris-replay lang="en">${PARTS}</tetris-replay></tetris-game>`,
    );
    game.storage = 'someone';
    const replay = await loaded(game.firstChild);
    game.send({ type: 'configure', settings: { theme: 'dark', ghost: true } });
    await rendered();
    expect(textOf(replay)).to.include('Punkte 0').and.include('Datei öffnen');
    expect([replay.state.settings.theme, replay.state.ghost.type]).to.deep.equal(['dark', 'I']);
    game.after(replay);
    replay.theme = 'retro';
    await rendered();
    expect(textOf(replay)).to.include('Score 0').and.include('Open file');
    expect(replay.state.settings.theme).to.equal('retro');
  });

  it('passes axe in every theme', async () => {
    const replay = await watching();
    clock.restore();
    expect(await axeFaultsInEveryTheme(replay)).to.eql([]);
  });
});
