/**
 * The music: five sections of eight bars, and the order in which they come.
 * A bar is its chord and eight eighths: a note, `-` to hold it, or `.` for a rest.
 */
export const SECTIONS = {
  theme: `
    C   E5 -  G5  E5 D5 -  C5  -
    Em  B4 -  -   G4 B4 -  E5  -
    F   C5 -  A5  -  G5 F5 E5  F5
    G   D5 -  -   -  -  -  .   G4
    Am  E5 -  A5  E5 D5 -  C5  -
    F   A4 -  -   F4 A4 -  C5  -
    Dm  F5 -  E5  D5 A4 -  C5  -
    G   B4 -  -   -  D5 -  .   .`,
  reply: `
    C   E5 -  G5  E5 D5 -  C5  -
    Em  B4 -  -   G4 B4 -  E5  -
    F   C5 -  A5  -  G5 F5 E5  F5
    G   D5 -  -   -  B4 -  D5  G5
    Am  A5 -  -   G5 E5 -  C5  E5
    Dm  F5 -  -   D5 F5 -  A5  -
    G   G5 -  D5  -  F5 E5 D5  B4
    C   C5 -  -   -  -  -  .   .`,
  bridge: `
    F   .  .  A4  C5 E5 -  -   C5
    G   D5 -  -   B4 G4 -  -   -
    Em  .  .  G4  B4 D5 -  -   B4
    Am  C5 -  -   A4 E4 -  -   -
    Dm  .  .  F4  A4 D5 -  E5  F5
    Em  G5 -  -   E5 B4 -  E5  G5
    F   A5 -  -   G5 F5 -  C5  -
    G   D5 -  E5  -  D5 -  .   .`,
  dance: `
    Am  A4 .  C5  E5 .  E5 D5  C5
    D   D5 .  F#5 A5 -  -  F#5 -
    F   F5 .  E5  C5 .  A4 C5  D5
    C   E5 -  -   -  G4 -  .   .
    Am  A4 .  C5  E5 .  E5 G5  A5
    D   F#5 . D5  A4 -  -  D5  -
    F   C5 .  F5  A5 .  G5 F5  E5
    G   D5 -  -   -  -  -  .   .`,
  interlude: `
    F   A4 -  -   -  C5 -  -   -
    C   G4 -  -   -  -  -  E4  G4
    Bb  F4 -  -   -  D5 -  -   -
    F   C5 -  -   -  -  -  .   .
    Dm  A4 -  -   -  F5 -  -   -
    Am  E5 -  -   -  -  -  C5  E5
    Bb  D5 -  -   -  F5 -  D5  -
    G   B4 -  -   -  -  -  .   .`,
};

/** The accompaniment of one bar. A digit is a note of the chord: for the bass 1 is its root, else the lowest. */
export const ACCOMPANIMENTS = {
  still: { bass: '1 - - - - - - .', harp: '. . . . . . . .' },
  sway: { bass: '1 - - . 3 - - .', harp: '. . 2 - . . 3 -' },
  flow: { bass: '1 - - 1 3 - 1 .', harp: '1 2 3 2 4 3 2 3' },
  skip: { bass: '1 . . 3 4 . 3 .', harp: '. 2 . 3 . 2 . 4' },
};

export type Passage = readonly [
  section: keyof typeof SECTIONS,
  accompaniment: keyof typeof ACCOMPANIMENTS,
  /** The instrument that plays the melody, or null for a passage without it. */
  lead: 'bell' | 'flute' | null,
  /** Semitones from C major. */
  key?: number,
];

/** No passage comes twice. The middle goes to F major and back. */
export const PASSAGES: readonly Passage[] = [
  ['theme', 'sway', 'bell'],
  ['reply', 'flow', 'bell'],
  ['bridge', 'sway', 'flute'],
  ['dance', 'skip', 'bell'],
  ['reply', 'sway', 'flute'],
  ['interlude', 'still', 'bell'],
  ['bridge', 'flow', null],
  ['theme', 'skip', 'bell'],
  ['reply', 'skip', 'bell'],
  ['theme', 'sway', 'flute', -7],
  ['dance', 'skip', 'bell', -7],
  ['reply', 'still', 'flute', -7],
  ['interlude', 'flow', 'flute'],
  ['dance', 'skip', null],
  ['bridge', 'flow', 'bell'],
  ['theme', 'flow', 'flute'],
  ['reply', 'still', 'bell'],
  ['interlude', 'sway', null],
];
