import sinon from 'sinon';
import '@tetris-elements/board';
import '@tetris-elements/game';
import {
  buttonNames,
  click,
  control,
  eventually,
  expect,
  mount,
  needs,
  pressKeys,
  rendered,
  stopClock,
  tap,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import { attacker, clearFour, playUntil, WELL } from '../../game/test/match.js';
import './index.js';
import { Mixer } from './mixer.js';

describe('<tetris-sound>', () => {
  let contexts, played, cued, music;

  beforeEach(() => {
    const { AudioContext } = window;
    contexts = [];
    sinon.stub(window, 'AudioContext').value(
      class extends AudioContext {
        constructor() {
          super();
          contexts.push(this);
        }
      },
    );
    [played, cued, music] = ['play', 'playCue', 'startMusic'].map((name) => sinon.spy(Mixer.prototype, name));
  });

  async function game(attributes = '') {
    const element = await mount(
      `<tetris-game ${attributes} mode="relaxed"><button>Go</button><tetris-sound></tetris-sound><tetris-board></tetris-board></tetris-game>`,
    );
    element.firstChild.onclick = () => element.send({ type: 'start' });
    return element;
  }

  async function becomes(state) {
    await needs('audio');
    await eventually(() => expect(contexts.at(-1)?.state).to.equal(state));
  }

  async function playing(attributes) {
    const element = await game(attributes);
    await click('Go');
    await becomes('running');
    await until(() => music.called);
    await music.firstCall.thisValue.ready;
    return element;
  }

  it('sounds the beats of a countdown', async () => {
    const element = await playing();
    const clock = stopClock();
    element.send({ type: 'restart', countdown: true });
    for (let beat = 0; beat < 4; beat++) await clock.tickAsync(beat && 600);
    expect(played.args.flat()).to.eql(['count', 'count', 'count', 'go']);
  });

  it('autoplay: makes no audio context before the start, and makes it within that gesture', async () => {
    const element = await game();
    await pressKeys('Tab');
    expect([contexts.length, buttonNames(element)]).to.deep.equal([0, ['Go']]);
    let madeInGesture;
    element.addEventListener('click', () => (madeInGesture = contexts.length));
    await click('Go');
    expect(madeInGesture).to.equal(1);
  });

  it('autoplay: a round that a script started gets its sound at the first gesture', async () => {
    const activation = sinon
      .stub(navigator, 'userActivation')
      .value({ hasBeenActive: false, isActive: false });
    const element = await game();
    element.send({ type: 'start' });
    await control('Turn sound off');
    tap(element, 'left');
    window.dispatchEvent(new KeyboardEvent('keydown'));
    expect(contexts).to.have.length(0);
    activation.value({ hasBeenActive: true, isActive: true });
    await pressKeys('b');
    await becomes('running');
    expect([contexts.length, music.called]).to.deep.equal([1, true]);
  });

  it('sounds what happens, and not a move that was refused', async () => {
    const element = await playing(`rules="modern" queue="OIII" start-board="${'XXXXXXXXX./'.repeat(12)}"`);
    tap(element, 'hold', 'hold');
    for (let count = 0; count < 3; count++) {
      tap(element, 'rotate-right', ...Array(6).fill('right'), 'hard-drop');
    }
    const clear = 'turn move move move move lock rows-4';
    expect(played.args.join(' ')).to.equal(`hold ${clear} ${clear} ${clear} level`);
  });

  it('warns of an attack and sounds the rows that rise, but none of the opponent’s moves', async () => {
    const element = await playing(WELL);
    stopClock();
    element.opponentBot = attacker;
    element.send({ type: 'restart' });
    played.resetHistory();
    await playUntil(() => element.state.incoming);
    tap(element, 'hard-drop');
    expect(played.args.flat()).to.eql(['threat', 'rise']);
    element.send({ type: 'restart' });
    clearFour(element);
    expect(played.args.flat().slice(-2)).to.eql(['lock', 'rows-4']);
  });

  it('is suspended while paused, ready or over, and closed when removed', async () => {
    const element = await playing();
    for (const [type, state] of [
      ['pause', 'suspended'],
      ['resume', 'running'],
      ['abort', 'suspended'],
      ['start', 'running'],
    ]) {
      element.send({ type });
      await becomes(state);
    }
    topOut(element);
    expect([played.lastCall.args[0], contexts[0].state]).to.deep.equal(['lost', 'running']);
    await becomes('suspended');
    element.remove();
    await becomes('closed');
    expect(contexts).to.have.length(1);
  });

  it('mutes with its button, and a muted game starts no audio at all', async () => {
    const element = await playing('lang="de"');
    await click('Ton ausschalten');
    tap(element, 'left');
    await becomes('suspended');
    expect([element.state.settings.muted, element.state.status, played.called]).to.deep.equal([
      true,
      'playing',
      false,
    ]);
    element.remove();

    await game();
    await click('Go');
    await control('Turn sound on');
    expect(contexts).to.have.length(1);
    await click('Turn sound on');
    await becomes('running');
  });

  it('cues each new place of the piece, with the ghost off', async () => {
    const element = await playing('queue="OO" start-board="XXXX....../XXXX......"');
    element.send({ type: 'configure', settings: { cues: true, ghost: false } });
    await rendered();
    tap(element, 'right', 'left', 'left', 'hard-drop');
    expect(cued.args.flat()).to.deep.equal([
      { pan: 0.25, pitch: 60 },
      { pan: 0, pitch: 60 },
      { pan: -0.25, pitch: 64 },
      { pan: 0, pitch: 67 },
    ]);
  });
});
