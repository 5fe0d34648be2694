import '@tetris-elements/game';
import { executeServerCommand } from '@web/test-runner-commands';
import sinon from 'sinon';
import {
  buttonNames,
  centreOf,
  click,
  columnOf,
  control,
  eventually,
  expect,
  mount,
  mouse,
  needs,
  pressKeys,
  record,
  rowOf,
  stopClock,
  textOf,
} from '../../../../test/harness/index.js';
import './index.js';

async function touch(type, ...names) {
  await needs('touch');
  const points = [];
  for (const [id, name] of names.entries()) {
    const [x, y] = name ? centreOf(await control(name)) : [5, 500];
    points.push({ id, x, y });
  }
  await executeServerCommand('touch', { type, points });
}

describe('<tetris-controls>', () => {
  let clock;
  async function started(attributes = '') {
    clock = stopClock();
    const game = await mount(
      `<tetris-game queue="TT" ${attributes}><tetris-controls></tetris-controls></tetris-game>`,
    );
    await click('Start');
    return game;
  }

  it('LF120, LF130, LF140, LF150, LF160: a click on a button acts once', async () => {
    const game = await started();
    const actions = record(game, 'tetris-action');
    for (const name of ['Move right', 'Move left', 'Move down', 'Turn left', 'Turn right', 'Drop, Space'])
      await click(name);
    expect(actions.map(({ action }) => action)).to.deep.equal([
      'right',
      'left',
      'soft-drop',
      'rotate-left',
      'rotate-right',
      'hard-drop',
    ]);
  });

  it('works from a bare click, and from Enter on a focused button', async () => {
    const game = await started();
    const left = await control('Move left');
    left.click();
    left.focus();
    await pressKeys('Enter');
    clock.tick(900);
    expect(columnOf(game)).to.equal(1);
  });

  it('LF140: can be held with the mouse, and lets go when the mouse leaves', async () => {
    const game = await started();
    await mouse('move', await control('Move down'));
    await mouse('down');
    clock.tick(200);
    await mouse('move', await control('Pause'));
    clock.tick(900);
    expect(rowOf(game)).to.equal(3);
  });

  it('can be held with several fingers', async () => {
    const game = await started();
    await touch('touchStart', 'Move down', 'Move left');
    await eventually(() => expect(columnOf(game)).to.equal(2));
    clock.tick(500);
    await touch('touchEnd');
    clock.tick(900);
    expect([columnOf(game), rowOf(game)]).to.deep.equal([1, 6]);
  });

  it('stuck input: a finger that slides off a button holds it no longer', async () => {
    const game = await started();
    const commands = record(game, 'tetris-command');
    await touch('touchStart', 'Move down');
    await touch('touchMove', null);
    await eventually(() => expect(commands).to.have.length(2));
    clock.tick(900);
    await touch('touchEnd');
    expect(rowOf(game)).to.equal(1);
  });

  it('stuck input: nothing stays held when the buttons are removed', async () => {
    const game = await started('keyboard="off"');
    await mouse('move', await control('Move down'));
    await mouse('down');
    game.firstChild.remove();
    clock.tick(900);
    expect(rowOf(game)).to.equal(1);
  });

  it('double tap: two taps are two moves, with no zoom, selection or context menu', async () => {
    const game = await started();
    const clicks = record(game, 'click');
    for (const count of [1, 2]) {
      await touch('touchStart', 'Move left');
      await touch('touchEnd');
      await eventually(() => expect(clicks).to.have.length(count));
    }
    const left = await control('Move left');
    expect([columnOf(game), visualViewport.scale, String(getSelection())]).to.deep.equal([1, 1, '']);
    expect(getComputedStyle(left).touchAction).to.equal('none');
    expect(left.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))).to.equal(
      false,
    );
  });

  it('starts, pauses and resumes', async () => {
    const game = await started();
    await click('Pause');
    expect(game.state.status).to.equal('paused');
    await click('Resume');
    expect(game.state.status).to.equal('playing');
  });

  it('has a Hold button only under rules that have hold', async () => {
    const game = await started('lang="de"');
    expect(buttonNames(game)).to.include.members(['Nach links', 'Nach rechts']).and.not.include('Halten');
    Object.assign(game, { rules: 'modern' }).send({ type: 'abort' });
    await click('Start');
    await click('Halten');
    expect(game.state.hold).to.equal('T');
  });

  it('shows each key as the player’s layout prints it', async () => {
    const azerty = new Map([['KeyQ', 'a']]);
    Object.defineProperty(navigator, 'keyboard', {
      configurable: true,
      value: { getLayoutMap: sinon.fake.resolves(azerty) },
    });
    await started();
    delete navigator.keyboard;
    expect(textOf(await control('Turn left'))).to.equal('A');
  });
});
