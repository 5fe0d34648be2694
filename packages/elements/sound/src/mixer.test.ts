import sinon from 'sinon';
import { eventually, expect } from '../../../../test/harness/index.js';
import { arrange, PASSAGE_LENGTH } from './arrangement.js';
import { cueFor } from './cues.js';
import { Mixer } from './mixer.js';
import { PageSounds } from './page-sounds.js';
import { PASSAGES, SECTIONS } from './tune.js';
import { Voice } from './voice.js';

const RATE = 16_000;
const LOUDEST = { musicVolume: 100, effectsVolume: 100, muted: false };
const EFFECTS = 'move turn hold lock rows-1 rows-2 rows-3 rows-4 level won lost'.split(' ');

/** The left and right samples. */
async function heard(seconds, perform, volumes = LOUDEST) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const mixer = new Mixer(context, new PageSounds());
  await mixer.ready;
  mixer.setVolumes(volumes);
  perform(mixer);
  const buffer = await context.startRendering();
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const energyOf = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);

/** 1 for the same sound at any volume, about 0 for unrelated ones. */
function likeness(a, b) {
  return (
    Math.abs(a.reduce((sum, sample, index) => sum + sample * b[index], 0)) /
    Math.sqrt(energyOf(a) * energyOf(b))
  );
}

function frequencyOf(samples) {
  const part = samples.subarray(0.02 * RATE, 0.07 * RATE);
  return part.filter((sample, index) => sample > 0 && part[index - 1] <= 0).length / 0.05;
}

describe('the sound, rendered offline', () => {
  it('has an effect for everything, each unlike the others', async () => {
    const sounds = [];
    for (const name of EFFECTS) {
      const [samples] = await heard(2, (mixer) => mixer.play(name));
      expect(peakOf(samples), name).to.be.within(0.03, 0.5);
      expect(peakOf(samples.subarray(1.9 * RATE)), `the end of ${name}`).to.equal(0);
      for (const [index, other] of sounds.entries()) {
        expect(likeness(samples, other), `${name} and ${EFFECTS[index]}`).to.be.below(0.8);
      }
      sounds.push(samples);
    }
  });

  it('has music from the first second on', async () => {
    const [samples] = await heard(16, (mixer) => mixer.startMusic());
    for (let second = 0; second < 16; second++) {
      expect(peakOf(samples.subarray(second * RATE, (second + 1) * RATE))).to.be.above(0.05);
    }
  });

  it('schedules the next passage shortly before it is due, to follow without a gap', async () => {
    const play = sinon.spy(Voice.prototype, 'play');
    await heard(17, (mixer) => {
      play.resetHistory();
      mixer.startMusic();
    });
    const first = play.firstCall.args[0].at;
    await eventually(() => expect(play.args.map(([{ at }]) => at)).to.include(first + PASSAGE_LENGTH));
    expect(Math.max(...play.args.map(([{ at }]) => at))).to.be.below(first + 2 * PASSAGE_LENGTH);
  });

  it('does not clip at full volume, even when the loudest effects meet the music’s peak in a burst', async () => {
    const [music] = await heard(18, (mixer) => mixer.startMusic());
    const [effects] = await heard(2, (mixer) => {
      for (let count = 0; count < 20; count++)
        for (const name of ['move', 'turn', 'lock', 'rows-4', 'level']) mixer.play(name);
    });
    expect(peakOf(music) + peakOf(effects)).to.be.within(0.4, 1);
  });

  it('is silent when muted, and each volume sets only its own sound', async () => {
    const music = (mixer) => mixer.startMusic();
    const effect = (mixer) => mixer.play('rows-4');
    const peaks = async (volumes) => [
      peakOf((await heard(1, music, { ...LOUDEST, ...volumes }))[0]),
      peakOf((await heard(1, effect, { ...LOUDEST, ...volumes }))[0]),
    ];
    const loud = await peaks({});
    const percent = async (volumes) =>
      (await peaks(volumes)).map((peak, index) => Math.round((100 * peak) / loud[index]));
    expect(await peaks({ muted: true })).to.deep.equal([0, 0]);
    expect(await percent({ musicVolume: 0 })).to.deep.equal([0, 100]);
    expect(await percent({ effectsVolume: 0 })).to.deep.equal([100, 0]);
    expect(await percent({ musicVolume: 20 })).to.deep.equal([9, 100]);
  });

  it('gives a piece’s column by stereo position and its landing height by pitch', async () => {
    const board = [...Array(13).fill('..........'), ...Array(7).fill('........XX')];
    const square = (x) => [
      [x, 0],
      [x + 1, 0],
      [x, 1],
      [x + 1, 1],
    ];
    const cue = (x) => heard(1, (mixer) => mixer.playCue(cueFor(board, square(x))));
    const [left, middle, right] = [await cue(0), await cue(4), await cue(8)];
    const balance = ([l, r]) => Math.round((100 * energyOf(r)) / (energyOf(l) + energyOf(r)));
    expect([left, middle, right].map(balance)).to.deep.equal([0, 50, 100]);
    expect(frequencyOf(left[0])).to.be.closeTo(262, 25);
    expect(frequencyOf(right[1])).to.be.closeTo(523, 25);
  });
});

describe('the tune', () => {
  it('has whole bars of notes that can be read', () => {
    for (const text of Object.values(SECTIONS)) {
      expect(text).to.match(/^(\s+[A-G]b?m?( +([A-G][#b]?[45]|[-.])){8}){8}$/);
    }
  });

  it('lasts over five minutes before a passage comes again', () => {
    const different = new Set(PASSAGES.map((passage) => JSON.stringify(arrange(passage))));
    expect(different.size * PASSAGE_LENGTH).to.be.above(300);
  });
});
