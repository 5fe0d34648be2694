import { ACCOMPANIMENTS, SECTIONS, type Passage } from './tune.js';
import type { Note } from './voice.js';

const BEATS_PER_MINUTE = 104;
const EIGHTH = 30 / BEATS_PER_MINUTE;
const BAR = 8 * EIGHTH;
/** Every second eighth note is late by this share of its length. */
const SWING = 0.14;

/** The length of a passage in seconds. */
export const PASSAGE_LENGTH = 8 * BAR;

export type Instrument = 'bell' | 'flute' | 'harp' | 'bass' | 'pad';

/** The lowest pitch of each accompanying instrument. Chords are inverted to stay near it. */
const LOWEST_PITCHES = { bass: 40, pad: 52, harp: 55 };

/** Each instrument's notes in order, with times from the passage's start and levels up to 1. */
export function arrange([section, accompaniment, lead, key = 0]: Passage): Record<Instrument, Note[]> {
  const notes: Record<Instrument, Note[]> = { bell: [], flute: [], harp: [], bass: [], pad: [] };
  const lines = SECTIONS[section].trim().split('\n');
  lines.forEach((line, index) => {
    const [chord, ...melody] = line.trim().split(/\s+/);
    const at = index * BAR;
    const steps = [0, chord!.endsWith('m') ? 3 : 4, 7];
    const root = semitoneOf(chord!) + key;
    const closeTo = (floor: number): number[] =>
      steps.map((step) => above(floor, root + step)).sort((a, b) => a - b);
    const broken = (pattern: string, pitches: number[]): Note[] =>
      notesOf(pattern.split(' '), at, (digit) => pitches[+digit - 1] ?? pitches[0]! + 12);

    if (lead)
      notes[lead].push(...notesOf(melody, at, (name) => semitoneOf(name) + 12 * (+name.at(-1)! + 1) + key));
    notes.bass.push(
      ...broken(
        ACCOMPANIMENTS[accompaniment].bass,
        steps.map((step) => above(LOWEST_PITCHES.bass, root) + step),
      ),
    );
    notes.harp.push(...broken(ACCOMPANIMENTS[accompaniment].harp, closeTo(LOWEST_PITCHES.harp)));
    notes.pad.push(
      ...closeTo(LOWEST_PITCHES.pad).map((pitch) => ({ pitch, at, length: BAR - EIGHTH, level: 1 })),
    );
  });
  return notes;
}

function notesOf(eighths: readonly string[], barAt: number, pitchOf: (name: string) => number): Note[] {
  const timeOf = (eighth: number): number => (eighth + (eighth % 2) * SWING) * EIGHTH;
  return eighths.flatMap((name, start) => {
    if (name === '-' || name === '.') return [];
    let end = start + 1;
    while (eighths[end] === '-') end++;
    const level = start === 0 ? 1 : start % 2 ? 0.72 : 0.86;
    return {
      pitch: pitchOf(name),
      at: barAt + timeOf(start),
      length: timeOf(end) - timeOf(start) - 0.03,
      level,
    };
  });
}

/** `C` is 0, `F#5` 6 and `Bb` 10. */
function semitoneOf([letter, sign]: string): number {
  return 'C.D.EF.G.A.B'.indexOf(letter!) + Number(sign === '#') - Number(sign === 'b');
}

/** The same note in the octave that begins at `floor`. */
function above(floor: number, pitch: number): number {
  return floor + ((((pitch - floor) % 12) + 12) % 12);
}
