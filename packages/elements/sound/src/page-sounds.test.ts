// test/e2e/sounds.test.js has what needs a real server or a page on file://.
import sinon from 'sinon';
import '@tetris-elements/board';
import '@tetris-elements/game';
import {
  catchWarnings,
  click,
  eventually,
  expect,
  mount,
  needs,
  passTime,
  record,
  stopClock,
  tap,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import { tone } from '../test/tone.js';
import './index.js';
import { Mixer } from './mixer.js';
import { MusicPlayer } from './music-player.js';

const urlOf = (bytes) => URL.createObjectURL(new Blob([bytes], { type: 'audio/wav' }));

describe('the sounds of <tetris-sound>', () => {
  let game, sound, errors, fetched, started, streamed, ourMusic, mixed;

  beforeEach(async () => {
    catchWarnings();
    fetched = sinon.stub(window, 'fetch').callThrough();
    started = sinon.spy(AudioBufferSourceNode.prototype, 'start');
    streamed = sinon.spy(HTMLMediaElement.prototype, 'play');
    ourMusic = sinon.spy(MusicPlayer.prototype, 'schedulePassage');
    mixed = sinon.spy(Mixer.prototype, 'setVolumes');
    game = await mount(
      '<tetris-game mode="relaxed"><button>Go</button><tetris-sound></tetris-sound><tetris-board></tetris-board></tetris-game>',
    );
    game.firstChild.onclick = () => game.send({ type: 'start' });
    sound = game.querySelector('tetris-sound');
    errors = record(game, 'tetris-error');
  });

  const configure = (settings) => game.send({ type: 'configure', settings });
  const mixer = () => mixed.lastCall.thisValue;
  const track = () => streamed.lastCall?.thisValue;

  async function start() {
    await needs('audio');
    await click('Go');
    await until(() => mixer().context.state === 'running');
    await mixer().ready;
  }

  /** The length in seconds of what a move plays. Our own sound lasts 0.07. */
  function moveLength() {
    started.resetHistory();
    tap(game, 'left', 'right');
    return Number(started.lastCall.thisValue.buffer.duration.toFixed(2));
  }

  it('replace the effects that they name, and follow a change in mid-round', async () => {
    const url = urlOf(tone(440, 0.5));
    sound.sounds = { move: url, turn: url };
    expect(JSON.parse(sound.getAttribute('sounds'))).to.eql({ move: url, turn: url });
    await start();
    await until(() => moveLength() === 0.5);
    expect(fetched.callCount).to.equal(1);
    sound.setAttribute('sounds', `{"move": "${urlOf(tone(440, 0.25))}"}`);
    await until(() => moveLength() === 0.25);
    sound.sounds = null;
    expect([moveLength(), errors]).to.eql([0.07, []]);
  });

  it('are not loaded before a round, nor while they could not be heard', async () => {
    sound.sounds = { move: urlOf(tone(440, 0.5)), music: urlOf(tone(220, 1)) };
    const loads = () => [fetched.called, streamed.called];
    configure({ muted: true, musicVolume: 0 });
    await click('Go');
    expect(loads()).to.eql([false, false]);
    configure({ muted: false });
    expect(loads()).to.eql([true, false]);
    configure({ musicVolume: 50 });
    expect(loads()).to.eql([true, true]);
  });

  it('leave an effect to ours while its file loads, and don’t play it afterwards', async () => {
    let answer;
    fetched.returns(new Promise((resolve) => (answer = resolve)));
    sound.sounds = { move: 'slow.wav' };
    await start();
    expect([moveLength(), fetched.args[0][0]]).to.eql([0.07, new URL('slow.wav', location.href).href]);
    started.resetHistory();
    answer(new Response(tone(440, 0.5)));
    await until(() => mixer().pageEffects.get('move'));
    expect([started.called, moveLength()]).to.eql([false, 0.5]);
  });

  for (const [what, url, reason] of [
    ['is no audio', () => urlOf('<html>Please log in</html>'), /is no audio/],
    ['is too large', () => urlOf(new Uint8Array(2_000_001)), /larger than the 2 MB/],
    ['is too long', () => urlOf(tone(440, 10.1)), /longer than the 10 seconds/],
    ['has no valid address', () => 'http://[', /cannot be fetched/],
  ]) {
    it(`fall back to ours, with one error, if an effect ${what}`, async () => {
      const move = url();
      sound.sounds = { move, turn: move };
      await start();
      await until(() => errors.length);
      sound.sounds = { move };
      for (const type of ['abort', 'start']) game.send({ type });
      expect([moveLength(), fetched.callCount, errors.length]).to.eql([0.07, 1, 1]);
      expect(errors[0].code).to.equal('invalid-sound');
      expect(errors[0].message).to.match(reason).and.include('"move"').and.include(move);
    });
  }

  it('give up on an effect after ten seconds, and report no download that they have ended themselves', async () => {
    fetched.callsFake(
      (_, { signal }) => new Promise((_, reject) => (signal.onabort = () => reject(signal.reason))),
    );
    stopClock();
    sound.sounds = { move: 'first.wav' };
    await start();
    sound.sounds = { move: 'second.wav' };
    expect(fetched.args.map(([, { signal }]) => signal.aborted)).to.eql([true, false]);
    passTime(10_000);
    await until(() => errors.length);
    expect(errors.map(({ message }) => message).join()).to.match(
      /^[^,]*, because \S+second.wav has not arrived/,
    );
  });

  it('loop the music, pause it with the round and the mute button, and begin it again in the next round', async () => {
    sound.sounds = { music: urlOf(tone(220, 30)) };
    await start();
    const first = track();
    await until(() => first.currentTime > 0.1);
    for (const [stop, goOn] of [
      [() => game.send({ type: 'pause' }), () => game.send({ type: 'resume' })],
      [() => configure({ muted: true }), () => configure({ muted: false })],
    ]) {
      stop();
      expect(first.paused).to.equal(true);
      goOn();
      expect([first.paused, first.currentTime > 0.1]).to.eql([false, true]);
    }
    topOut(game);
    game.send({ type: 'start' });
    expect([first.paused, track().currentTime, track().loop, ourMusic.called]).to.eql([true, 0, true, false]);
    game.remove();
    expect([track().paused, track().src, fetched.called, errors]).to.eql([true, '', false, []]);
  });

  it('end a long fanfare when the next round begins', async () => {
    sound.sounds = { lost: urlOf(tone(440, 9)) };
    await start();
    const fanfare = await until(() => mixer().pageEffects.get('lost'));
    topOut(game);
    const stopped = sinon.spy(started.lastCall.thisValue, 'stop');
    expect(started.lastCall.thisValue.buffer).to.equal(fanfare);
    game.send({ type: 'start' });
    expect(stopped.called).to.equal(true);
  });

  it('fall back to our music, with one error', async () => {
    sound.sounds = { music: urlOf('no music') };
    await start();
    await until(() => ourMusic.called);
    for (const type of ['abort', 'start']) game.send({ type });
    expect([streamed.callCount, errors.map(({ code }) => code)]).to.eql([1, ['invalid-sound']]);
  });

  it('report an unknown name with the valid ones, and use the rest', async () => {
    sound.sounds = { mvoe: 'a.wav', move: urlOf(tone(440, 0.5)) };
    await start();
    await until(() => moveLength() === 0.5);
    expect(errors).to.eql([
      {
        code: 'invalid-attribute',
        message:
          '"mvoe" in sounds is ignored: the names are music, move, turn, hold, lock, rise, threat, count, go, rows-1, rows-2, rows-3, rows-4, level, won, lost.',
      },
    ]);
  });

  it('count as left out if they are no JSON object of URLs', async () => {
    const texts = ['{move: a.wav}', '["a.wav"]', 'null', '"a.wav"', '{"move": 1}', '{"move": " "}'];
    for (const text of texts) {
      sound.setAttribute('sounds', text);
      expect(sound.sounds, text).to.equal(null);
    }
    await eventually(() => expect(errors).to.have.length(texts.length));
    for (const { message } of errors) expect(message).to.match(/is ignored: it takes a JSON object.* rows-4/);
  });

  it('may be set before the tag is defined', () => {
    const early = document.implementation.createHTMLDocument().createElement('tetris-sound');
    early.sounds = { move: 'a.wav' };
    game.append(early);
    expect(early.getAttribute('sounds')).to.equal('{"move":"a.wav"}');
  });
});
