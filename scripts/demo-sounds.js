// Makes the MP3 files of the demo's skin again. It needs the encoder `lame` on the PATH.
import { execFileSync } from 'node:child_process';
import { SOUNDS } from './demo-sounds/score.js';

const RATE = 22_050;

/** In seconds. A note that began or ended at once would click. */
const ATTACK = 0.002;
const RELEASE = 0.1;

/** @param {{notes: import('./demo-sounds/score.js').Note[], seconds: number}} sound */
function samplesOf({ notes, seconds }) {
  const end = Math.max(seconds, ...notes.map(({ at, length }) => at + length + RELEASE));
  const samples = new Float32Array(Math.ceil(end * RATE));
  for (const { instrument, pitch, at, length, level } of notes) {
    const hertz = 440 * 2 ** ((pitch - 69) / 12);
    for (let index = 0; index < (length + RELEASE) * RATE; index++) {
      const time = index / RATE;
      const envelope = Math.min(time / ATTACK, 1, (length + RELEASE - time) / RELEASE);
      samples[Math.floor(at * RATE) + index] += level * envelope * instrument(hertz, time);
    }
  }
  return Int16Array.from(samples, (sample) => sample * 0x7fff);
}

for (const [name, sound] of Object.entries(SOUNDS)) {
  const options = `--quiet -r -s ${RATE / 1000} -m m -V 7 - demo/public/sounds/${name}.mp3`;
  execFileSync('lame', options.split(' '), { input: samplesOf(sound) });
}
