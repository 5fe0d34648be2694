import { Voice, type Note, type Timbre } from './voice.js';

const KNOCK: Timbre = { wave: 'round', attack: 0.002, decay: 0.04, sustain: 0, release: 0.008 };
const CHIME: Timbre = { wave: 'bell', attack: 0.003, decay: 0.16, sustain: 0, release: 0.04 };

interface Effect {
  readonly timbre: Timbre;
  readonly notes: readonly Note[];
}

function knock(pitch: number, glide: number, length: number, level: number): Effect {
  return { timbre: KNOCK, notes: [{ pitch, glide, at: 0, length, level }] };
}

/** One note after the other, `gap` seconds apart. */
function run(pitches: number[], gap: number, level: number, from = 0): Effect {
  return {
    timbre: CHIME,
    notes: pitches.map((pitch, index) => ({ pitch, at: from + index * gap, length: 0.3, level })),
  };
}

/** The pitch at which the cue is stored. Playing it faster or slower gives the others. */
export const CUE_PITCH = 72;

// The runs keep to C, D, E, G and A, which suit both keys of the tune.
const EFFECTS = {
  move: knock(76, 74, 0.02, 0.11),
  turn: knock(74, 84, 0.05, 0.15),
  hold: knock(79, 67, 0.09, 0.2),
  lock: knock(55, 40, 0.1, 0.36),
  rise: knock(40, 55, 0.16, 0.36),
  threat: run([64, 60], 0.09, 0.2),
  count: run([72], 0, 0.2),
  go: run([79, 84], 0.05, 0.2),
  'rows-1': run([72, 79], 0.07, 0.18),
  'rows-2': run([72, 76, 81], 0.07, 0.18),
  'rows-3': run([72, 76, 79, 84], 0.07, 0.17),
  'rows-4': run([60, 67, 72, 76, 79, 84, 88, 91], 0.06, 0.15),
  // These three begin late, after the effect for the cleared rows.
  level: run([79, 84, 79, 84, 86], 0.11, 0.13, 0.5),
  won: run([67, 72, 76, 79, 76, 79, 84], 0.13, 0.18, 0.4),
  lost: run([76, 72, 69, 64, 60], 0.19, 0.2, 0.15),
  cue: { timbre: CHIME, notes: [{ pitch: CUE_PITCH, at: 0, length: 0.07, level: 0.3 }] },
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof EFFECTS;
export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[];
export type EffectBuffers = Readonly<Record<EffectName, AudioBuffer>>;

/** The length of an effect in seconds. */
export function lengthOf(name: EffectName): number {
  const { notes, timbre } = EFFECTS[name];
  const { at, length } = notes.at(-1)!;
  return at + length + 6 * timbre.release;
}

/** Renders every effect once, one after the other and off the main thread, so that playing one costs little. */
export async function renderEffects(sampleRate: number): Promise<EffectBuffers> {
  let end = 0;
  const places = EFFECT_NAMES.map((name) => ({
    name,
    from: end,
    to: (end += Math.ceil(lengthOf(name) * sampleRate)),
  }));
  const context = new OfflineAudioContext(1, end, sampleRate);
  for (const { name, from, to } of places) {
    const { notes, timbre } = EFFECTS[name];
    for (const note of notes) {
      const at = from / sampleRate + note.at;
      const voice = new Voice(context.destination, timbre.wave, at);
      voice.play({ ...note, at }, timbre);
      voice.oscillator.stop(to / sampleRate);
    }
  }
  const samples = (await context.startRendering()).getChannelData(0);
  const buffers = places.map(({ name, from, to }) => {
    const buffer = new AudioBuffer({ length: to - from, sampleRate });
    buffer.copyToChannel(samples.subarray(from, to), 0);
    return [name, buffer];
  });
  return Object.fromEntries(buffers) as EffectBuffers;
}
