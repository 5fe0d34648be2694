import '@tetris-elements/board';
import { fakeGamepad } from '../../../../test/harness/gamepad.js';
import {
  click,
  columnOf,
  expect,
  focused,
  nameOf,
  pressKeys,
  rendered,
  shown,
  stopClock,
  textOf,
  topOut,
} from '../../../../test/harness/index.js';
import { mountSettings, openSection } from '../test/form.js';

describe('<tetris-settings>, the gamepad', () => {
  let clock, pad, game, form;
  const buttons = () => game.state.settings.buttons;
  const asking = () => !!shown('dialog[open]', form);

  function isPolled() {
    pad.getGamepads.resetHistory();
    clock.tick(1000);
    return pad.getGamepads.called;
  }

  beforeEach(async () => {
    clock = stopClock();
    pad = fakeGamepad(clock);
    ({ game, form } = await mountSettings('mode="relaxed" queue="TT"'));
    game.append(document.createElement('tetris-board'));
    await openSection('gamepad');
  });

  async function rebind(place, button) {
    await click(place);
    await pad.plugIn();
    pad.push(button);
    await rendered();
  }

  it('takes the button that is pressed, which then plays in place of the old one', async () => {
    await rebind('Move left: change button ← (direction pad)', 'L3');
    expect([asking(), nameOf(focused())]).to.deep.equal([false, 'Move left: change button L3 (left stick)']);
    pad.push('Start', 'L3', 'Left');
    expect(columnOf(game)).to.equal(2);
  });

  it('swaps with an action that would be left without a button, also for button 0', async () => {
    await rebind('Turn left: change button A (bottom)', 'Up');
    expect(buttons()).to.deep.include({ 'rotate-left': [12, 2], 'hard-drop': [0] });
    expect(textOf(form)).to.include('↑ (direction pad) was the button for “Drop”. That now has: A (bottom)');
  });

  for (const [status, reach] of Object.entries({
    ready: () => {},
    paused: () => game.send({ type: 'start' }),
    over: () => (game.send({ type: 'start' }), topOut(game)),
  })) {
    it(`keeps the press from a game that is ${status}, however long it lasts`, async () => {
      reach();
      await click('Hold: add a button');
      await pad.plugIn();
      pad.set(true, 'Start');
      clock.tick(1000);
      pad.set(false, 'Start');
      clock.tick(1000);
      expect([game.state.status, buttons().hold.at(-1)]).to.deep.equal([status, 9]);
    });
  }

  it('ignores a button that was down before it asked', async () => {
    pad.bePresent();
    pad.set(true, 'L3');
    await click('Hold: add a button');
    pad.set(false, 'L3');
    await rendered();
    expect(asking()).to.equal(true);
  });

  it('says that there is no gamepad, waits without polling, and takes the press that reveals one', async () => {
    await click('Hold: add a button');
    expect(textOf(form)).to.include('No gamepad found.');
    expect(isPolled()).to.equal(false);
    pad.set(true, 'R3');
    await pad.plugIn();
    await rendered();
    expect(textOf(form)).not.to.include('No gamepad found.');
    pad.set(false, 'R3');
    expect(buttons().hold.at(-1)).to.equal(11);
  });

  it('takes no unplugging for a release', async () => {
    await click('Hold: add a button');
    await pad.plugIn();
    pad.set(true, 'R3');
    pad.unplug();
    clock.tick(100);
    await rendered();
    expect([asking(), isPolled()]).to.deep.equal([true, false]);
    expect(textOf(form)).to.include('No gamepad found.');
  });

  it('removes a button without a gamepad', async () => {
    await click('Turn left: change button A (bottom)');
    await click('Remove button');
    expect(buttons()['rotate-left']).to.deep.equal([2]);
  });

  for (const [way, leave] of Object.entries({
    Escape: () => pressKeys('Escape'),
    'the form’s removal': () => form.remove(),
  })) {
    it(`stops polling on ${way}`, async () => {
      // A closed game polls nothing itself.
      game.send({ type: 'exit' });
      const before = buttons();
      await click('Hold: add a button');
      await pad.plugIn();
      expect(isPolled()).to.equal(true);
      await leave();
      expect(isPolled()).to.equal(false);
      window.dispatchEvent(new Event('gamepadconnected'));
      pad.push('L3');
      expect(buttons()).to.equal(before);
    });
  }
});
