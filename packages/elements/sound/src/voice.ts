/** The strength of each harmonic, from the first. Few and soft, so that nothing is shrill. */
const HARMONICS = {
  bell: [1, 0.22, 0.04, 0.09, 0, 0.015],
  round: [1, 0.28, 0.11, 0.02],
};

/** Times are in seconds: each is how long a change takes to get about two thirds of the way. */
export interface Timbre {
  readonly wave: keyof typeof HARMONICS;
  readonly attack: number;
  readonly decay: number;
  /** The share of the peak that a held note decays to. */
  readonly sustain: number;
  readonly release: number;
}

export interface Note {
  /** In semitones, with 60 for middle C. */
  readonly pitch: number;
  /** The pitch that the note slides to, if it does. */
  readonly glide?: number;
  readonly at: number;
  readonly length: number;
  readonly level: number;
}

const frequencyOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

// A wave takes milliseconds to prepare, so the voices of a context share it.
const waves = new WeakMap<BaseAudioContext, Partial<Record<Timbre['wave'], PeriodicWave>>>();

function waveOf(context: BaseAudioContext, name: Timbre['wave']): PeriodicWave {
  const known = waves.get(context) ?? {};
  waves.set(context, known);
  const imag = [0, ...HARMONICS[name]];
  return (known[name] ??= new PeriodicWave(context, { real: imag.map(() => 0), imag }));
}

/** One oscillator that plays note after note. A note only schedules a few values, and creates no audio node. */
export class Voice {
  readonly oscillator: OscillatorNode;
  private readonly loudness: AudioParam;

  constructor(output: AudioNode, wave: Timbre['wave'], from = 0) {
    const { context } = output;
    const gain = new GainNode(context, { gain: 0 });
    this.loudness = gain.gain;
    this.oscillator = new OscillatorNode(context, { periodicWave: waveOf(context, wave) });
    // Working the pitch out for every sample would be wasted.
    this.oscillator.frequency.automationRate = 'k-rate';
    this.oscillator.connect(gain).connect(output);
    this.oscillator.start(from);
  }

  /** Notes must come in order, and not overlap. */
  play({ pitch, glide, at, length, level }: Note, { attack, decay, sustain, release }: Timbre): void {
    const { frequency } = this.oscillator;
    frequency.setValueAtTime(frequencyOf(pitch), at);
    if (glide) frequency.exponentialRampToValueAtTime(frequencyOf(glide), at + length);
    this.loudness
      .setTargetAtTime(level, at, attack)
      .setTargetAtTime(level * sustain, at + Math.min(attack * 4, length / 2), decay)
      .setTargetAtTime(0, at + length, release);
  }
}
