import sinon from 'sinon';
import {
  all,
  click,
  control,
  eventually,
  expect,
  focused,
  isShown,
  itInFullRun,
  keyDown,
  keyUp,
  mount,
  nameOf,
  needs,
  pressKeys,
  rendered,
  shown,
  stopClock,
  textOf,
  topOut,
  typeText,
  until,
} from '../../../../test/harness/index.js';
import { controlsIn, labelOf } from '../../../../test/harness/layout.js';
import { dialog, faultsOnEveryScreen, frontDialog, mountApp, part } from '../test/screens.js';

async function tabTo(name) {
  const target = await control(name);
  for (let presses = 0; presses < 30 && focused() !== target; presses++) await pressKeys('Tab');
  expect(nameOf(focused())).to.equal(nameOf(target));
}

function hasRing(element) {
  const ringed = [
    [element],
    [element.parentElement],
    [element.shadowRoot?.querySelector('.frame'), '::before'],
  ];
  return ringed
    .filter(([each]) => each)
    .map(([each, pseudo]) => getComputedStyle(each, pseudo))
    .some((style) => style.outlineStyle !== 'none' && parseFloat(style.outlineWidth) >= 2);
}

describe('<tetris-app> by keyboard', function () {
  this.timeout(60_000);
  let clock;
  beforeEach(() => (clock = stopClock()));

  it('plays a whole round, from choosing the mode to the name in the list', async () => {
    const game = await mountApp('rules="modern"');
    await tabTo('Marathon');
    await pressKeys('ArrowRight', 'ArrowRight', 'ArrowRight');
    await keyDown('Shift');
    await tabTo('Start');
    await keyUp('Shift');
    await pressKeys('Enter', 'ArrowLeft', 'ArrowUp', 'p');
    expect(game.state).to.include({ mode: 'relaxed', status: 'paused' });
    await pressKeys('p');
    while (game.state.status === 'playing') await pressKeys('Space');
    await tabTo('Your name');
    await typeText('Wasd P');
    await pressKeys('Enter');
    await control('Entered ✓');
    await tabTo('Home');
    await pressKeys('Enter');
    expect(textOf(await part('place').then((place) => place.parentElement))).to.include('1 Wasd P');
    expect(nameOf(focused())).to.equal('Start');
  });

  itInFullRun('has the focus in each dialog, never loses it, and rings every control', async () => {
    const game = await mountApp();
    // After a real key, the browser rings what a script focuses.
    await pressKeys('Tab');
    const faults = await faultsOnEveryScreen(game, (front) => {
      const before = focused();
      if (!all('*', front).includes(before)) return [`the focus is on ${labelOf(before)}`];
      const stops = [...controlsIn(front), ...all('tetris-board', front).filter(isShown)];
      const unringed = stops.filter((stop) => !stop.disabled && (stop.focus(), !hasRing(stop)));
      before.focus();
      return unringed.map((stop) => `${labelOf(stop)} has no ring`);
    });
    expect(faults).to.equal('');
  });

  it('gives the focus back to the button that opened a dialog', async () => {
    await mountApp();
    for (const name of ['Load game', 'Settings', 'Rules']) {
      await tabTo(name);
      await pressKeys('Enter');
      await dialog();
      await pressKeys('Escape');
      expect([frontDialog(), nameOf(focused())]).to.deep.equal([undefined, name]);
    }
  });

  it('lets Tab leave the game, also during play', async () => {
    const game = await mountApp();
    const after = await mount('<button>After</button>');
    await tabTo('Start');
    await tabTo('After');
    await click('Start');
    await control('Move left');
    await tabTo('After');
    await eventually(() => expect(game.state.status).to.equal('paused'));
    expect(focused()).to.equal(after);
  });

  it('keeps the focus and plays on when a script starts the round while Start has the focus', async () => {
    const game = await mountApp();
    (await control('Start')).focus();
    sinon.stub(navigator, 'userActivation').value({ isActive: false });
    game.send({ type: 'start' });
    await control('Move left');
    expect([game.state.status, focused().localName]).to.deep.equal(['playing', 'tetris-board']);
  });

  it('does not let a held Enter answer the question that it opened', async () => {
    await needs('key-repeat');
    const game = await mountApp();
    await click('Start');
    (await control('Home')).focus();
    await keyDown('Enter');
    await dialog();
    await keyDown('Enter');
    await rendered();
    expect([game.state.status, nameOf(focused())]).to.deep.equal(['paused', 'No']);
  });

  describe('as a round ends', () => {
    let game;
    beforeEach(async () => {
      game = await mountApp('rules="modern"');
      await click('Start');
    });

    it('name entry: rapid key presses neither close the result nor type, from the first moment', async () => {
      topOut(game);
      for (const key of ['Escape', 'Space', 'Escape', 'a', 'Enter']) {
        await pressKeys(key);
        clock.tick(100);
      }
      await pressKeys('d', 'Space');
      expect([game.state.status, (await part('name-field')).value]).to.deep.equal(['over', '']);
    });

    it('holds Escape back even when the focus is nowhere', async () => {
      topOut(game);
      await dialog();
      focused().blur();
      await pressKeys('Escape', 'Escape');
      expect([game.state.status, !!frontDialog()]).to.deep.equal(['over', true]);
    });

    it('name entry: a key that is still held never types, and a fresh one may repeat', async () => {
      await needs('key-repeat');
      await keyDown('a');
      topOut(game);
      const field = await part('name-field');
      clock.tick(1000);
      await click(field);
      await keyDown('a');
      expect(field.value).to.equal('');
      await keyUp('a');
      await keyDown('a');
      await keyDown('a');
      expect(field.value).to.equal('aa');
    });

    it('takes no tap for half a second, however many come', async () => {
      topOut(game);
      await part('name-field');
      for (const target of ['Play again', 'Home', 'Watch', 'Close']) {
        await click(target);
        clock.tick(125);
      }
      expect([game.state.status, frontDialog().localName]).to.deep.equal(['over', 'tetris-result']);
      await click('Play again');
      expect(game.state.status).to.equal('playing');
    });

    it('tells the time in words', async () => {
      clock.tick(2000);
      topOut(game);
      const box = shown('dialog', await dialog());
      const description = box.querySelector(`#${box.getAttribute('aria-describedby')}`);
      expect(description.textContent).to.include('Time: 2 seconds.');
    });
  });

  it('describes the board with the relaxed mode and the reading keys in force, before the focus gets there', async () => {
    const game = await mountApp('lang="de"');
    const board = shown('tetris-board', game);
    await pressKeys('Tab');
    expect(await until(() => board.getAttribute('aria-description'))).to.equal(
      'Im Modus Entspannt fällt nichts von allein. Diese Tasten lesen beim Spielen vor: ' +
        '1 die Figur, 2 die nächsten Figuren, 3 die Höhen, 4 Zeile für Zeile, 5 die Punkte.',
    );
    const keys = { ...game.state.settings.keys, 'read-piece': ['Digit9'], 'read-next': [] };
    game.send({ type: 'configure', settings: { keys } });
    game.mode = 'sprint';
    await rendered();
    expect(board.getAttribute('aria-description')).to.match(/^Diese Tasten .*: 9 die Figur, 3 die Höhen/);
    game.keyboard = 'off';
    await rendered();
    expect(board.getAttribute('aria-description')).to.equal(null);
  });
});
