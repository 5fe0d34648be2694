import '@tetris-elements/board';
import { fakeGamepad } from '../../../../test/harness/gamepad.js';
import {
  columnOf,
  expect,
  mount,
  record,
  rowOf,
  stopClock,
  tap,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import './index.js';

describe('a gamepad', () => {
  let clock, pad;

  beforeEach(() => {
    clock = stopClock();
    pad = fakeGamepad(clock);
  });

  const game = (attributes = '') =>
    mount(`<tetris-game ${attributes} mode="relaxed" queue="TT"><tetris-board></tetris-board></tetris-game>`);

  async function playing(attributes) {
    const element = await game(attributes);
    element.focus();
    await pad.plugIn();
    pad.push('Start');
    return element;
  }

  it('starts, plays, pauses and resumes', async () => {
    const element = await playing('rules="modern"');
    const actions = record(element, 'tetris-action');
    pad.push('Left', 'Right', 'A', 'B', 'LB', 'Down', 'Up');
    expect(actions.map(({ action }) => action).join(' ')).to.equal(
      'left right rotate-left rotate-right hold soft-drop hard-drop',
    );
    pad.push('Start');
    expect(element.state.status).to.equal('paused');
    pad.push('Start');
    expect(element.state.status).to.equal('playing');
    topOut(element);
    pad.push('Start');
    expect(element.state).to.include({ status: 'playing', score: 0 });
  });

  const bind = (element, buttons) => element.send({ type: 'configure', settings: { buttons } });

  it('follows the player’s buttons, and releases one that is rebound while it is held', async () => {
    const element = await playing('rules="modern"');
    const actions = record(element, 'tetris-action');
    bind(element, { 'rotate-180': [10], pause: [11] });
    pad.push('L3', 'Start');
    expect([actions, element.state.status]).to.eql([[{ action: 'rotate-180', applied: true }], 'playing']);

    pad.set(true, 'Left');
    bind(element, { left: [], right: [14] });
    clock.tick(20);
    pad.set(false, 'Left');
    clock.tick(2000);
    expect(columnOf(element)).to.equal(2);
  });

  it('turns with "up" while a direction is held, if the player has it so', async () => {
    const element = await playing();
    bind(element, { 'hard-drop': [], 'rotate-right': [12] });
    pad.set(true, 'Left', 'Up');
    expect(element.state.piece.orientation).to.equal(1);
  });

  it('takes back a piece, also the one that lost', async () => {
    const element = await playing('queue=""');
    bind(element, { undo: [10] });
    pad.push('Up', 'Up', 'L3');
    expect(element.state.pieces).to.equal(1);
    topOut(element);
    pad.push('L3');
    expect(element.state.status).not.to.equal('over');
  });

  for (const [status, reach] of Object.entries({
    playing: () => {},
    paused: () => pad.push('Start'),
    over: topOut,
  })) {
    it(`restarts a round that is ${status}`, async () => {
      const element = await playing();
      bind(element, { restart: [10] });
      pad.push('Up');
      reach(element);
      pad.push('L3');
      expect(element.state).to.include({ status: 'playing', pieces: 0 });
    });
  }

  it('asks before it restarts a long round', async () => {
    const element = await playing();
    bind(element, { restart: [10] });
    for (const column of ['left', 'right'])
      for (let piece = 0; piece < 3; piece++) tap(element, column, column, column, 'hard-drop');
    clock.tick(120_000);
    pad.push('L3');
    expect(element.state).to.include({ status: 'paused', restartAsked: true, pieces: 6 });
    pad.push('L3');
    expect(element.state).to.include({ status: 'playing', pieces: 0 });
  });

  it('begins a sprint with a countdown, and a direction pressed meanwhile counts', async () => {
    const element = await playing('mode="sprint"');
    expect(element.state.countdown).to.be.above(0);
    pad.set(true, 'Left');
    expect(columnOf(element)).to.equal(3);
    clock.tick(3200);
    expect(columnOf(element)).to.equal(0);
  });

  it('counts a direction that was pressed during the pause', async () => {
    const element = await playing();
    pad.push('Start');
    pad.set(true, 'Left');
    pad.push('Start');
    clock.tick(1000);
    expect(columnOf(element)).to.equal(0);
  });

  it('repeat: drops one piece for a held button, and none for a thumb that rolls over "up"', async () => {
    const locks = record(await playing(), 'tetris-lock');
    pad.set(true, 'Left', 'Up');
    pad.set(false, 'Left');
    expect(locks).to.have.length(0);
    pad.set(false, 'Up');
    pad.set(true, 'Up');
    clock.tick(2000);
    expect(locks).to.have.length(1);
  });

  it('moves once for a stick that trembles at its threshold', async () => {
    const element = await playing();
    for (const tilt of [0.3, 0.65, 0.55, 0.65, 0.5, 0]) {
      pad.axes[0] = tilt;
      clock.tick(20);
    }
    expect(columnOf(element)).to.equal(4);
  });

  it('stuck input: unplugging releases, and ends the polling', async () => {
    const element = await playing();
    pad.set(true, 'Down');
    pad.unplug();
    clock.tick(2000);
    expect([rowOf(element), clock.countTimers()]).to.deep.equal([1, 0]);
  });

  it('is polled only while its game is the active one, also if it was there first', async () => {
    pad.bePresent();
    const [element, field] = [await game(), await mount('<input>')];
    element.focus();
    await until(() => clock.countTimers());
    field.focus();
    expect(clock.countTimers()).to.equal(0);
    element.focus();
    expect(clock.countTimers()).to.equal(1);
    element.remove();
    expect(clock.countTimers()).to.equal(0);
  });

  it('reaches one of two games: the one with the focus, else the first that takes the page’s keys', async () => {
    const games = [await game('keyboard="page"'), await game('keyboard="page"')];
    await pad.plugIn();
    pad.push('Start');
    expect(games.map(({ state }) => state.status)).to.deep.equal(['playing', 'ready']);
    games[1].focus();
    pad.push('Start', 'Left');
    expect(games.map(columnOf)).to.deep.equal([3, 2]);
  });

  it('name entry: starts nothing while the player types', async () => {
    const element = await playing();
    topOut(element);
    element.appendChild(document.createElement('input')).focus();
    pad.push('Start');
    expect(element.state.status).to.equal('over');
  });

  it('starts nothing after the end while the focus is in a modal dialog, but does in another one', async () => {
    const element = await playing();
    topOut(element);
    const box = element.appendChild(document.createElement('div'));
    box.innerHTML = '<button>OK</button>';
    box.attachShadow({ mode: 'open' }).innerHTML = '<dialog><slot></slot></dialog>';
    const dialog = box.shadowRoot.firstChild;
    const statuses = ['showModal', 'show'].map((open) => {
      dialog.close();
      dialog[open]();
      box.firstChild.focus();
      pad.push('Start');
      return element.state.status;
    });
    expect(statuses).to.eql(['over', 'playing']);
  });

  it('costs nothing if there is none, or if a frame may not ask', async () => {
    pad.getGamepads.throws(new DOMException('Denied', 'SecurityError'));
    const element = await game();
    element.focus();
    element.send({ type: 'start' });
    expect([element.state.status, clock.countTimers()]).to.deep.equal(['playing', 0]);
  });
});
