import '@tetris-elements/board';
import { CoordinatorElement } from '@tetris-elements/protocol/coordinating';
import '@tetris-elements/score';
import { COMMON_CHECKS } from '@tetris-elements/ui/element';
import { html } from 'lit';
import sinon from 'sinon';
import {
  catchWarnings,
  expect,
  expectText,
  focused,
  mount,
  pressKeys,
  record,
  stopClock,
  tap,
  topOut,
} from '../../../../test/harness/index.js';
import './index.js';

const SETUP = { mode: 'relaxed', queue: 'I', startBoard: ['XXX....XXX'], ranked: false };

class GameContainer extends CoordinatorElement {
  game = Object.assign(document.createElement('tetris-game'), { container: this });

  constructor() {
    super('tetris', COMMON_CHECKS);
  }

  get state() {
    return this.game.state;
  }

  send = (command) => this.game.send(command);
  attach = (part, options) => this.game.attach(part, options);
  focus = (options) => this.game.focus(options);
  dispatchError = (code, message) => this.game.dispatchError(code, message);

  refresh() {
    super.refresh();
    this.game.pageRound = { setup: SETUP, allowsHelp: true };
  }

  render() {
    return html`${this.game}<tetris-board></tetris-board><slot></slot>`;
  }
}
customElements.define('game-container', GameContainer);

describe('an element that contains a game', () => {
  let container;
  beforeEach(async () => {
    stopClock();
    container = await mount('<game-container id="box" lang="de"><p tabindex="0">Text</p></game-container>');
  });

  it('sets the round, gets the events, and has parts link to it with for', async () => {
    const score = await mount('<tetris-score for="box"></tetris-score>');
    const locks = record(container, 'tetris-lock');
    container.send({ type: 'start' });
    tap(container, 'hard-drop');
    expect([locks.length, container.state.undoable]).to.eql([1, 1]);
    await expectText(score, 'Punkte 10');
  });

  it('has its keys and its focus count as the game’s', async () => {
    container.firstChild.focus();
    await pressKeys('Enter');
    expect([container.state.status, focused().localName]).to.eql(['playing', 'tetris-board']);
    container.firstChild.focus();
    await pressKeys('Space');
    expect(container.state).to.include({ status: 'playing', lines: 1 });
    (await mount('<button>Outside</button>')).focus();
    expect(container.state.status).to.equal('paused');
  });

  it('can replace what Enter does', async () => {
    container.addEventListener('tetris-enter', (event) => event.preventDefault());
    container.firstChild.focus();
    await pressKeys('Enter');
    expect(container.state.status).to.equal('ready');
  });

  it('gets a result before the page can react, also when a listener has ended the round', () => {
    const order = [];
    container.attach(container, { onResult: () => order.push('result') });
    container.addEventListener('tetris-over', () => order.push('over'));
    const playAndRemove = () => {
      topOut(container);
      order.push('removed');
      container.remove();
    };
    container.addEventListener('tetris-state', playAndRemove, { once: true });
    container.send({ type: 'start' });
    expect(order).to.eql(['result', 'removed', 'over']);
  });

  it('gets the result and the events although another part throws', () => {
    const reported = sinon.stub(window, 'reportError');
    const [onResult, results] = [sinon.spy(), record(container, 'tetris-over')];
    container.attach(container, { onResult: sinon.stub().throws() });
    container.attach(container, { onResult });
    container.send({ type: 'start' });
    topOut(container);
    expect([reported.callCount, onResult.callCount, results.length]).to.eql([1, 1, 1]);
  });

  it('is the tag that a warning names', () => {
    const warn = catchWarnings();
    const errors = record(container, 'tetris-error');
    container.send({ type: 'fly' });
    expect([errors.length, warn.firstCall.args[0].split(':')[0]]).to.eql([1, '<game-container>']);
  });
});
