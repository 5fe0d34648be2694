import { axeFaults } from '../../../../test/harness/axe.js';
import {
  click,
  columnOf,
  control,
  expect,
  focused,
  keyDown,
  keyUp,
  mount,
  nameOf,
  pressKeys,
  record,
  rendered,
  shown,
  tap,
  textOf,
} from '../../../../test/harness/index.js';
import { clickIn, mountSettings, openSection } from '../test/form.js';

describe('<tetris-settings>, the keys', () => {
  let game, form;
  const keys = () => game.state.settings.keys;
  const asking = () => !!shown('dialog[open]', form);

  beforeEach(async () => {
    ({ game, form } = await mountSettings('keyboard="page" queue="TT"'));
    await openSection('keyboard');
  });

  async function rebind(button, key) {
    await click(button);
    await pressKeys(key);
  }

  it('a changed key plays, and the one it replaced does not', async () => {
    await rebind('Move left: change key A', 'j');
    expect(nameOf(focused())).to.equal('Move left: change key J');
    game.send({ type: 'start' });
    await pressKeys('j', 'a');
    expect(columnOf(game)).to.equal(2);
  });

  it('has rows for the half turn, restart and undo, whose new keys work', async () => {
    game.send({ type: 'configure', settings: { rules: 'modern', mode: 'relaxed' } });
    game.queue = null;
    await rebind(/: change key E$/, 'i');
    await rebind(/: change key U$/, 'o');
    await rebind(/: change key R$/, 'n');
    game.send({ type: 'start' });
    await pressKeys('i');
    expect(game.state.piece.orientation).to.equal(2);
    tap(game, 'hard-drop', 'hard-drop');
    await pressKeys('u', 'o');
    expect(game.state.pieces).to.equal(1);
    await pressKeys('n');
    expect(game.state.pieces).to.equal(0);
  });

  it('adds keys up to three, and removes them down to none', async () => {
    await rebind('Move left: add a key', 'j');
    expect(keys().left).to.deep.equal(['ArrowLeft', 'KeyA', 'KeyJ']);
    expect(shown('[aria-label="Move left: add a key"]', form)).to.equal(undefined);

    await clickIn('Read the score: change key 5');
    await click('Remove key');
    expect(keys()['read-score']).to.deep.equal([]);
    expect(textOf(form)).to.include('Read the score This has no key.');
    expect(nameOf(focused())).to.equal('Read the score: add a key');
  });

  it('moves a key that is in use, and says where it came from', async () => {
    await rebind('Move left: add a key', 'd');
    expect(keys()).to.deep.include({ left: ['ArrowLeft', 'KeyA', 'KeyD'], right: ['ArrowRight'] });
    expect(textOf(form)).to.include('D was the key for “Move right”. That now has: →');
  });

  it('swaps keys rather than leave an action without one, and warns if it cannot', async () => {
    await rebind('Hold: change key C', 'Space');
    expect(keys()).to.deep.include({ hold: ['Space'], 'hard-drop': ['KeyC'] });
    await rebind('Pause: add a key', 'c');
    expect(textOf(form)).to.include('C was the key for “Drop”. That now needs a new key.');
  });

  it('shows a key that a script has bound twice', async () => {
    game.send({ type: 'configure', settings: { keys: { hold: ['KeyA'] } } });
    await rendered();
    expect(textOf(form)).to.include('A is also the key for “Hold”.');
  });

  for (const key of ['Space', 'Enter', 'Escape']) {
    it(`${key === 'Escape' ? 'cancels on' : 'takes'} ${key}, even held down, inside a dialog that stays open`, async () => {
      const dialog = document.createElement('tetris-dialog');
      dialog.t = game.context.t;
      const dismissals = record(dialog, 'dismiss');
      dialog.append(form);
      (await mount('<div></div>')).append(dialog);
      await rendered();
      await openSection('keyboard');
      (await control('Hold: add a key')).focus();
      await pressKeys('Enter');
      for (let repeat = 0; repeat < 3; repeat++) await keyDown(key);
      await keyUp(key);
      await rendered();
      // Firefox's driver presses the Enter of the number pad.
      expect(keys().hold.join().replace('Numpad', '')).to.equal(key === 'Escape' ? 'KeyC' : `KeyC,${key}`);
      expect([asking(), dismissals.length]).to.deep.equal([false, 0]);
    });
  }

  it('does not take the held Enter that opened it', async () => {
    (await control('Hold: add a key')).focus();
    for (let repeat = 0; repeat < 3; repeat++) await keyDown('Enter');
    await keyUp('Enter');
    expect([asking(), keys().hold]).to.deep.equal([true, ['KeyC']]);
  });

  it('never takes Tab, and can be cancelled by keyboard or by pointer', async () => {
    const before = keys();
    await rebind('Hold: change key C', 'Tab');
    expect(nameOf(focused())).to.equal('Cancel');
    await pressKeys('Enter');
    expect([asking(), nameOf(focused())]).to.deep.equal([false, 'Hold: change key C']);

    await click('Hold: change key C');
    await keyDown('Shift');
    await pressKeys('Tab');
    await keyUp('Shift');
    await click('Cancel');
    expect(asking()).to.equal(false);
    expect(keys()).to.equal(before);
  });

  it('takes Shift, but says that Ctrl will not do', async () => {
    await rebind('Hold: change key C', 'Control');
    expect(textOf(form)).to.include('That key cannot be used.');
    expect(await axeFaults(form)).to.deep.equal([]);
    await pressKeys('Shift');
    expect(keys().hold).to.deep.equal(['ShiftLeft']);
  });

  it('pauses a running round, and the game does not act on the key', async () => {
    game.send({ type: 'start' });
    const actions = record(game, 'tetris-action');
    await rebind('Hold: add a key', 'p');
    await rebind('Pause: add a key', 'a');
    expect(keys().pause).to.deep.equal(['Escape', 'KeyA']);
    expect([game.state.status, actions]).to.deep.equal(['paused', []]);
  });
});
