import type { Settings } from '@tetris-elements/protocol';
import { MusicPlayer } from './music-player.js';
import type { Cue } from './cues.js';
import { CUE_PITCH, renderEffects, type EffectBuffers, type EffectName } from './effects.js';

export type Volumes = Pick<Settings, 'musicVolume' | 'effectsVolume' | 'muted'>;

/** Seconds in which a change of volume is nearly complete. A sudden one would click. */
export const FADE_TIME = 0.08;

/** A volume of 0 to 100 as a gain. The curve gives the quiet end the finer steps. */
const gainOf = (volume: number): number => (volume / 100) ** 1.5;

/** The music and the effects in one audio context, which may be an offline one. It doesn't depend on a game. */
export class Mixer {
  /** Resolves when the effects are rendered. Until then they are silent. */
  readonly ready: Promise<unknown>;

  private readonly music: GainNode;
  private readonly effects: GainNode;
  private buffers?: EffectBuffers;
  private musicPlayer?: MusicPlayer;
  private cueOutput?: StereoPannerNode;
  private readonly sources = new Map<EffectName, AudioBufferSourceNode>();

  constructor(readonly context: BaseAudioContext) {
    this.music = new GainNode(context, { gain: 0 });
    this.effects = new GainNode(context, { gain: 0 });
    for (const bus of [this.music, this.effects]) bus.connect(context.destination);
    this.ready = renderEffects(context.sampleRate).then((buffers) => (this.buffers = buffers));
  }

  setVolumes({ musicVolume, effectsVolume, muted }: Volumes): void {
    const fade = ({ gain }: GainNode, volume: number): AudioParam =>
      gain.setTargetAtTime(muted ? 0 : gainOf(volume), this.context.currentTime, FADE_TIME / 8);
    fade(this.music, musicVolume * 0.8);
    fade(this.effects, effectsVolume * 0.9);
  }

  /** Does nothing if the music is playing already. */
  startMusic(): void {
    this.musicPlayer ??= new MusicPlayer(this.music);
  }

  stopMusic(): void {
    this.musicPlayer?.stop();
    this.musicPlayer = undefined;
  }

  play(name: EffectName): void {
    this.start(name, this.effects);
  }

  playCue({ pan, pitch }: Cue): void {
    if (!this.cueOutput) (this.cueOutput = new StereoPannerNode(this.context)).connect(this.effects);
    this.cueOutput.pan.value = pan;
    this.start('cue', this.cueOutput, 2 ** ((pitch - CUE_PITCH) / 12));
  }

  private start(name: EffectName, output: AudioNode, rate = 1): void {
    if (!this.buffers) return;
    // An effect replaces itself, so that a burst of input doesn't make it louder.
    this.sources.get(name)?.stop();
    const source = this.context.createBufferSource();
    source.buffer = this.buffers[name];
    if (rate !== 1) source.playbackRate.value = rate;
    source.connect(output);
    source.start();
    this.sources.set(name, source);
  }
}
