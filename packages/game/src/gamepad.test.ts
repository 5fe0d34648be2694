import sinon from 'sinon';
import '@tetris-elements/board';
import {
  columnOf,
  expect,
  mount,
  record,
  rowOf,
  stopClock,
  topOut,
  until,
} from '../../../test/harness/index.js';
import './index.js';

const BUTTONS = { A: 0, B: 1, L: 4, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

describe('a gamepad', () => {
  let clock, pad, pads, getGamepads;

  beforeEach(() => {
    clock = stopClock();
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    pads = [null];
    getGamepads = sinon.stub(navigator, 'getGamepads').callsFake(() => pads);
  });

  const game = (attributes = '') =>
    mount(`<tetris-game mode="relaxed" queue="TT" ${attributes}><tetris-board></tetris-board></tetris-game>`);

  async function plugIn() {
    pads = [pad];
    window.dispatchEvent(new Event('gamepadconnected'));
    await until(() => clock.countTimers());
  }

  function set(pressed, ...names) {
    for (const name of names) pad.buttons[BUTTONS[name]].pressed = pressed;
    clock.tick(50);
  }

  function push(...names) {
    for (const name of names) {
      set(true, name);
      set(false, name);
    }
  }

  async function playing(attributes) {
    const element = await game(attributes);
    element.focus();
    await plugIn();
    push('Start');
    return element;
  }

  it('starts, plays, pauses and resumes', async () => {
    const element = await playing('rules="modern"');
    const actions = record(element, 'tetris-action');
    push('Left', 'Right', 'A', 'B', 'L', 'Down', 'Up');
    expect(actions.map(({ action }) => action).join(' ')).to.equal(
      'left right rotate-left rotate-right hold soft-drop hard-drop',
    );
    push('Start');
    expect(element.state.status).to.equal('paused');
    push('Start');
    expect(element.state.status).to.equal('playing');
    topOut(element);
    push('Start');
    expect(element.state).to.include({ status: 'playing', score: 0 });
  });

  it('repeat: drops one piece for a held button, and none for a thumb that rolls over "up"', async () => {
    const locks = record(await playing(), 'tetris-lock');
    set(true, 'Left', 'Up');
    set(false, 'Left');
    expect(locks).to.have.length(0);
    set(false, 'Up');
    set(true, 'Up');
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
    set(true, 'Down');
    pads = [null];
    window.dispatchEvent(new Event('gamepaddisconnected'));
    clock.tick(2000);
    expect([rowOf(element), clock.countTimers()]).to.deep.equal([1, 0]);
  });

  it('is polled only while its game is the active one, also if it was there first', async () => {
    pads = [pad];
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
    await plugIn();
    push('Start');
    expect(games.map(({ state }) => state.status)).to.deep.equal(['playing', 'ready']);
    games[1].focus();
    push('Start', 'Left');
    expect(games.map(columnOf)).to.deep.equal([3, 2]);
  });

  it('name entry: starts nothing while the player types', async () => {
    const element = await playing();
    topOut(element);
    element.appendChild(document.createElement('input')).focus();
    push('Start');
    expect(element.state.status).to.equal('over');
  });

  it('costs nothing if there is none, or if a frame may not ask', async () => {
    getGamepads.throws(new DOMException('Denied', 'SecurityError'));
    const element = await game();
    element.focus();
    element.send({ type: 'start' });
    expect([element.state.status, clock.countTimers()]).to.deep.equal(['playing', 0]);
  });
});
