import '@tetris-elements/board';
import '@tetris-elements/controls';
import '@tetris-elements/score';
import sinon from 'sinon';
import {
  click,
  columnOf,
  eventually,
  expect,
  focused,
  keyDown,
  keyUp,
  mount,
  pressKeys,
  record,
  rowOf,
  stopClock,
  typeText,
} from '../../../../test/harness/index.js';
import './index.js';

const key = (init) =>
  new KeyboardEvent('keydown', { bubbles: true, composed: true, cancelable: true, ...init });

describe('<tetris-game>, keys and focus', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));

  async function playing(attributes = '', extra = '') {
    const page = await mount(`<div>
      <tetris-game id="game" queue="TTTT" ${attributes}>
        <tetris-board style="--tetris-cell-size: 8px"></tetris-board><tetris-controls></tetris-controls>${extra}
      </tetris-game>
      <tetris-score for="game"></tetris-score>
      <p id="text">Some text</p><input id="search" /><button id="other">Other</button>
      <div style="height: 300vh"></div>
    </div>`);
    await click('Start');
    return page.querySelector('tetris-game');
  }
  const byId = (id) => document.getElementById(id);

  it('has a key for every action', async () => {
    const game = await playing('rules="modern"');
    const actions = record(game, 'tetris-action');
    const keys = {
      left: ['ArrowLeft', 'a'],
      right: ['ArrowRight', 'd'],
      'soft-drop': ['ArrowDown', 's'],
      'rotate-right': ['ArrowUp', 'w', 'x'],
      'rotate-left': ['q', 'z'],
      hold: ['c'],
      'hard-drop': ['Space'],
    };
    await pressKeys(...Object.values(keys).flat());
    const expected = Object.entries(keys).flatMap(([action, names]) =>
      names.map(() => ({ action, applied: true })),
    );
    expect(actions).to.deep.equal(expected);
    for (const [name, status] of [
      ['p', 'paused'],
      ['Escape', 'playing'],
      ['Escape', 'paused'],
      ['p', 'playing'],
    ]) {
      await pressKeys(name);
      expect(game.state.status).to.equal(status);
    }
  });

  it('layout: the same physical keys work on QWERTZ, on AZERTY and with Caps Lock', async () => {
    const game = await playing();
    const actions = record(game, 'tetris-action');
    focused().dispatchEvent(key({ code: 'KeyZ', key: 'y' }));
    focused().dispatchEvent(key({ code: 'KeyA', key: 'q' }));
    focused().dispatchEvent(key({ code: 'KeyD', key: 'D', modifierCapsLock: true }));
    focused().dispatchEvent(key({ code: 'KeyY', key: 'z' }));
    expect(actions.map(({ action }) => action)).to.deep.equal(['rotate-left', 'left', 'right']);
  });

  it('LF140: a held ↓ falls a row at once and then ten a second, until it is released', async () => {
    const game = await playing();
    await keyDown('ArrowDown');
    clock.tick(300);
    await keyUp('ArrowDown');
    clock.tick(999);
    expect(rowOf(game)).to.equal(4);
  });

  it('two directions: after a tap on ←, a held → moves right again', async () => {
    const game = await playing();
    await keyDown('ArrowRight');
    await pressKeys('ArrowLeft');
    expect(columnOf(game)).to.equal(3);
    clock.tick(450 + 120);
    expect(columnOf(game)).to.equal(5);
  });

  it('repeat: a Space that repeats drops one piece', async () => {
    const game = await playing();
    const locks = record(game, 'tetris-lock');
    await keyDown('Space');
    const repeated = key({ code: 'Space', repeat: true });
    focused().dispatchEvent(repeated);
    expect([locks.length, repeated.defaultPrevented]).to.deep.equal([1, true]);
  });

  it('stuck input: a key released in another window is not held on return', async () => {
    const game = await playing();
    focused().dispatchEvent(key({ code: 'ArrowDown' }));
    window.dispatchEvent(new Event('blur'));
    expect(game.state.status).to.equal('paused');
    await pressKeys('p');
    clock.tick(999);
    expect(rowOf(game)).to.equal(1);
    await pressKeys('ArrowDown');
    expect(rowOf(game)).to.equal(2);
  });

  it('pause cheat: arrows move nothing while paused', async () => {
    const game = await playing();
    const { piece } = game.state;
    await pressKeys('p', 'ArrowLeft', 'ArrowUp', 'p');
    expect(game.state.piece).to.deep.equal(piece);
  });

  it('pauses when the page is hidden', async () => {
    const game = await playing();
    sinon.stub(Document.prototype, 'hidden').get(() => true);
    document.dispatchEvent(new Event('visibilitychange'));
    expect(game.state.status).to.equal('paused');
  });

  it('page scroll: not during play, and as usual after a click outside', async () => {
    const game = await playing();
    const taken = [];
    game.addEventListener('keydown', (event) => taken.push(event.defaultPrevented));
    await pressKeys('ArrowDown', 'Space', 'ArrowUp');
    expect([taken, scrollY]).to.deep.equal([[true, true, true], 0]);
    await click(byId('text'));
    expect(game.state.status).to.equal('paused');
    await pressKeys('Space');
    await eventually(() => expect(scrollY).to.be.above(0));
  });

  it('focus: after a click on Start, Space drops the piece instead of pressing the button', async () => {
    const game = await playing();
    const locks = record(game, 'tetris-lock');
    await click('Move left');
    await pressKeys('Space');
    expect([focused().localName, game.state.status, locks.length]).to.deep.equal([
      'tetris-board',
      'playing',
      1,
    ]);
  });

  it('focus: a click on the field makes the keys work', async () => {
    const game = await playing();
    await click(byId('search'));
    await click(game.querySelector('tetris-board'));
    await pressKeys('p', 'ArrowLeft');
    expect(columnOf(game)).to.equal(2);
  });

  it('goes on after a click on a part elsewhere on the page', async () => {
    const game = await playing();
    await click(document.querySelector('tetris-score'));
    await pressKeys('ArrowLeft');
    expect(columnOf(game)).to.equal(2);
  });

  it('takes no focus on load, and gives it to the board on focus()', async () => {
    const game = await mount('<tetris-game><tetris-board></tetris-board></tetris-game>');
    expect(focused() === document.body).to.equal(true);
    game.focus();
    expect(focused().localName).to.equal('tetris-board');
  });

  it('can be played without a board of ours', async () => {
    const game = await mount('<tetris-game queue="T"><tetris-controls></tetris-controls></tetris-game>');
    await click('Start');
    await pressKeys('ArrowLeft');
    expect(columnOf(game)).to.equal(2);
  });

  it('leaves keys with Ctrl, Alt or Meta to the browser', async () => {
    const game = await playing();
    for (const modifier of ['ctrlKey', 'altKey', 'metaKey']) {
      expect(focused().dispatchEvent(key({ code: 'KeyA', [modifier]: true }))).to.equal(true);
    }
    expect(columnOf(game)).to.equal(3);
  });

  it('keyboard="page": takes keys from anywhere but text fields, buttons and dialogs', async () => {
    const game = await playing('keyboard="page"', '<dialog><p tabindex="-1">Hello</p></dialog>');
    const actions = record(game, 'tetris-action');
    await click(byId('search'));
    await typeText('Wasd P ');
    expect(byId('search').value).to.equal('Wasd P ');
    const clicks = record(byId('other'), 'click');
    byId('other').focus();
    await pressKeys('Space');
    game.querySelector('dialog').showModal();
    await pressKeys('ArrowLeft', 'Escape');
    expect([actions.length, clicks.length, game.state.status]).to.deep.equal([0, 1, 'playing']);
    await click(byId('text'));
    await pressKeys('ArrowLeft');
    expect(columnOf(game)).to.equal(2);
  });

  it('keyboard="off": takes none', async () => {
    const game = await playing('keyboard="off"');
    await pressKeys('ArrowLeft', 'p');
    expect([columnOf(game), game.state.status]).to.deep.equal([3, 'playing']);
  });

  it('gives a key to the focused game alone', async () => {
    const bystander = await mount('<tetris-game queue="T" keyboard="page"></tetris-game>');
    const game = await playing();
    bystander.send({ type: 'start' });
    game.focus();
    game.send({ type: 'resume' });
    await pressKeys('ArrowLeft');
    expect([columnOf(game), columnOf(bystander)]).to.deep.equal([2, 3]);
  });

  it('plays inside a dialog of the page, and inside a closed shadow root', async () => {
    const dialog = await mount('<dialog><div></div></dialog>');
    const root = dialog.firstChild.attachShadow({ mode: 'closed' });
    root.innerHTML = '<tetris-game queue="T"><tetris-board></tetris-board></tetris-game>';
    const game = root.firstChild;
    await game.firstChild.updateComplete;
    dialog.showModal();
    game.focus();
    game.send({ type: 'start' });
    await pressKeys('ArrowLeft');
    clock.tick(900);
    expect(columnOf(game)).to.equal(2);
  });
});
