import sinon from 'sinon';
import { passTime, until } from './clock.js';

/** In the order of the standard mapping. */
const BUTTONS = 'A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right Home'.split(' ');

/** A gamepad for this test, not yet plugged in. No driver can emulate one. The clock must be stopped. */
export function fakeGamepad(clock) {
  const buttons = BUTTONS.map(() => ({ pressed: false }));
  const pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
  const getGamepads = sinon.stub(navigator, 'getGamepads').returns([null]);

  function set(pressed, ...names) {
    for (const name of names) buttons[BUTTONS.indexOf(name)].pressed = pressed;
    passTime(50);
  }

  return {
    axes: pad.axes,
    getGamepads,
    set,
    push(...names) {
      for (const name of names) for (const pressed of [true, false]) set(pressed, name);
    },
    /** As if it had been there before the page. */
    bePresent: () => getGamepads.returns([pad]),
    async plugIn() {
      getGamepads.returns([pad]);
      window.dispatchEvent(new Event('gamepadconnected'));
      await until(() => clock.countTimers());
    },
    unplug() {
      getGamepads.returns([null]);
      window.dispatchEvent(new Event('gamepaddisconnected'));
    },
  };
}
