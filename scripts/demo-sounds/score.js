// The music and the effects of the demo's skin, as lists of notes.
import { bass, brush, deskBell, guitar, vibraphone, woodblock } from './instruments.js';

/** @import { Instrument } from './instruments.js' */
/** @typedef {{instrument: Instrument, pitch: number, at: number, length: number, level: number}} Note */

/** In seconds. */
const BEAT = 60 / 104;

/** A row is a bar: the melody in eighths, the chord, and the bass in quarters. `-` holds a note and `.` is a rest. */
const BARS = `
  A4 C5 -  E5 -  -  D5 C5 | A3 C4 E4  | F2 A2 C3 Eb3
  F#5 - -  -  .  D5 E5 F#5| F#3 C4 D4 | D3 A2 F#2 A2
  G5 F5 -  D5 -  -  Bb4 D5| Bb3 D4 F4 | G2 Bb2 D3 Db3
  E5 -  -  -  .  .  G4 Bb4| Bb3 D4 E4 | C3 G2 C3 Bb2
  A4 C5 -  E5 -  -  G5 E5 | G3 C4 E4  | A2 C3 E3 Eb3
  F#5 - A5 F#5 - Eb5 D5 C5| F#3 C4 Eb4| D3 C3 A2 F#2
  Bb4 - D5 F5 -  -  E5 D5 | Bb3 D4 F4 | G2 A2 Bb2 B2
  G5 -  -  -  .  .  .  .  | Bb3 C4 E4 | C3 Bb2 G2 E2
  .  F5 A5 C6 -  -  A5 G5 | A3 C4 Eb4 | F2 A2 C3 B2
  F5 -  D5 A5 -  -  -  .  | A3 D4 F4  | Bb2 D3 F3 D3
  .  Db5 F5 G5 - -  F5 Db5| G3 Db4 F4 | Bb2 Db3 Eb3 Bb2
  E5 -  C5 G5 -  -  -  .  | G3 C4 E4  | A2 C3 E3 Eb3
  .  F#5 A5 F#5 Eb5 D5 C5 A4 | F#3 C4 D4 | D3 C3 A2 F#2
  Bb4 D5 - F5 -  -  A5 -  | Bb3 D4 F4 | G2 A2 Bb2 B2
  G5 -  E5 C5 -  Bb4 G4 G#4 | Bb3 D4 E4 | C3 Bb2 G2 E2
  A4 C5 D5 F5 -  -  .  .  | A3 D4 F4  | F2 C3 F2 .`
  .trim()
  .split('\n');

/** @param {string} name Such as `F#5`. Middle C is `C4`, and 60. */
const pitchOf = (name) =>
  'C D EF G A B'.indexOf(name[0]) +
  Number(name[1] === '#') -
  Number(name[1] === 'b') +
  12 * (Number(name.at(-1)) + 1);

/**
 * One note after the other.
 *
 * @param {Instrument} instrument
 * @param {string} text
 * @param {number} level
 * @param {(step: number) => number} timeOf
 * @param {number} [fixedLength] Without it, a note lasts until the next step that doesn't hold it.
 * @returns {Note[]}
 */
function line(instrument, text, level, timeOf, fixedLength) {
  const steps = text.trim().split(/\s+/);
  return steps.flatMap((name, step) => {
    if ('-.'.includes(name)) return [];
    let end = step + 1;
    while (steps[end] === '-') end++;
    const at = timeOf(step);
    return { instrument, pitch: pitchOf(name), at, length: fixedLength ?? timeOf(end) - at, level };
  });
}

const music = BARS.flatMap((row, bar) => {
  const [melody, chord, walk] = row.split('|');
  /** @param {number} beat */
  const quarter = (beat) => (4 * bar + beat) * BEAT;
  // The second eighth of each beat comes late, which makes the swing.
  /** @param {number} step */
  const eighth = (step) => quarter(Math.floor(step / 2) + (step % 2) * 0.64);
  const isLast = bar === BARS.length - 1;
  return [
    ...line(vibraphone, melody, 0.17, eighth),
    ...line(bass, walk, 0.14, quarter),
    ...(isLast ? [0, 2] : [1, 3]).flatMap((beat) =>
      line(guitar, chord, 0.045, (string) => quarter(beat) + string * 0.012, 0.2),
    ),
    // The last beat is silent, so that the gap of the loop is not heard.
    ...line(brush, isLast ? 'C4 . C4 C4 C4' : 'C4 . C4 C4 C4 . C4 C4', 0.014, eighth),
  ];
});

/** @type {(instrument: Instrument, text: string, level: number, gap: number, length: number, from?: number) => Note[]} */
const run = (instrument, text, level, gap, length, from = 0) =>
  line(instrument, text, level, (step) => from + step * gap, length);

/** The notes of each file, and its length where that is more than the notes take. */
export const SOUNDS = {
  music: { notes: music, seconds: 4 * BARS.length * BEAT },
  ...Object.fromEntries(
    Object.entries({
      move: run(woodblock, 'A5', 0.14, 0, 0.02),
      turn: run(woodblock, 'C6 F6', 0.13, 0.03, 0.02),
      hold: run(guitar, 'C5 A4 F4', 0.14, 0.03, 0.1),
      lock: [...run(bass, 'F2', 0.2, 0, 0.06), ...run(woodblock, 'F4', 0.2, 0, 0.02)],
      rise: run(bass, 'D2 F2 A2', 0.18, 0.05, 0.05),
      threat: run(guitar, 'Eb4 D4 Eb4 D4', 0.15, 0.07, 0.06),
      count: run(vibraphone, 'C5', 0.22, 0, 0.2),
      go: run(deskBell, 'F6', 0.15, 0, 0.8),
      'rows-1': run(vibraphone, 'C5 F5', 0.15, 0.07, 0.35),
      'rows-2': run(vibraphone, 'C5 F5 A5', 0.14, 0.07, 0.35),
      'rows-3': run(vibraphone, 'C5 F5 A5 D6', 0.12, 0.07, 0.4),
      'rows-4': run(vibraphone, 'F4 A4 C5 D5 F5 A5 C6 D6 F6', 0.085, 0.05, 0.5),
      // These three begin late, after the effect for the cleared rows.
      level: run(deskBell, 'F6 F6', 0.11, 0.16, 0.7, 0.45),
      won: run(vibraphone, 'C5 D5 F5 . A5 . G5 A5 C6 . F6', 0.11, 0.11, 0.7, 0.4),
      lost: run(vibraphone, 'A5 F5 Db5 . C5 . F4', 0.14, 0.16, 0.6, 0.15),
    }).map(([name, notes]) => [name, { notes, seconds: 0 }]),
  ),
};
