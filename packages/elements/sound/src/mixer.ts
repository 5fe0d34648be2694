import type { Settings } from '@tetris-elements/protocol';
import { AudioStream } from './audio-stream.js';
import { MusicPlayer } from './music-player.js';
import type { Cue } from './cues.js';
import { CUE_PITCH, renderEffects, type EffectBuffers, type EffectName } from './effects.js';
import { PageEffects } from './page-effects.js';
import type { PageSounds } from './page-sounds.js';

type Volumes = Pick<Settings, 'musicVolume' | 'effectsVolume' | 'muted'>;

/** Seconds in which a change of volume is nearly complete. A sudden one would click. */
export const FADE_TIME = 0.08;

/** A volume of 0 to 100 as a gain. The curve gives the quiet end the finer steps. */
const gainOf = (volume: number): number => (volume / 100) ** 1.5;

/** The music and the effects in one audio context, which may be an offline one. It doesn't depend on a game. */
export class Mixer {
  /** Resolves when the effects are rendered. Until then they are silent. */
  readonly ready: Promise<unknown>;

  readonly pageEffects: PageEffects;

  private readonly music: GainNode;
  private readonly effects: GainNode;
  private buffers?: EffectBuffers;
  private musicPlayer?: MusicPlayer;
  private pageMusic?: AudioStream;
  private gains = { music: 0, effects: 0 };
  private cueOutput?: StereoPannerNode;
  private readonly sources = new Map<EffectName, AudioBufferSourceNode | AudioStream>();

  constructor(
    readonly context: BaseAudioContext,
    private readonly page: PageSounds,
  ) {
    this.music = new GainNode(context, { gain: 0 });
    this.effects = new GainNode(context, { gain: 0 });
    for (const bus of [this.music, this.effects]) bus.connect(context.destination);
    this.pageEffects = new PageEffects(page, this.effects);
    this.ready = renderEffects(context.sampleRate).then((buffers) => (this.buffers = buffers));
  }

  /** The page's effects are loaded as soon as they could be heard. */
  setVolumes({ musicVolume, effectsVolume, muted }: Volumes): void {
    const fade = ({ gain }: GainNode, volume: number): number => {
      const target = muted ? 0 : gainOf(volume);
      gain.setTargetAtTime(target, this.context.currentTime, FADE_TIME / 8);
      return target;
    };
    this.gains = {
      music: fade(this.music, musicVolume * 0.8),
      effects: fade(this.effects, effectsVolume * 0.9),
    };
    this.pageMusic?.setGain(this.gains.music);
    for (const source of this.sources.values())
      if (source instanceof AudioStream) source.setGain(this.gains.effects);
    if (this.gains.effects) this.pageEffects.load();
  }

  /** Starts the page's music, else ours, or goes on with it. */
  startMusic(): void {
    const url = this.page.urlOf('music');
    if (url !== this.pageMusic?.url) this.stopMusic();
    if (!url) {
      this.musicPlayer ??= new MusicPlayer(this.music);
      return;
    }
    this.pageMusic ??= new AudioStream(url, this.music, (reason) => {
      this.stopMusic();
      this.page.fail('music', url, reason);
    });
    this.pageMusic.element.loop = true;
    this.pageMusic.setGain(this.gains.music);
    this.pageMusic.play();
  }

  /** Our own music needs no such call, as it stands still while the context is suspended. */
  pauseMusic(): void {
    this.pageMusic?.pause();
  }

  stopMusic(): void {
    this.musicPlayer?.stop();
    this.pageMusic?.close();
    this.musicPlayer = this.pageMusic = undefined;
  }

  stopEffects(names: Iterable<EffectName> = this.sources.keys()): void {
    for (const name of names) this.stop(name);
  }

  /** Ends every download. */
  close(): void {
    this.stopMusic();
    this.pageEffects.close();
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
    // Our effect plays while the page's is loading, so an effect is never late.
    const sound = this.pageEffects.get(name) ?? this.buffers?.[name];
    if (!sound) return;
    // An effect replaces itself, so that a burst of input doesn't make it louder.
    this.stop(name);
    if (sound instanceof AudioStream) {
      sound.element.currentTime = 0;
      sound.setGain(this.gains.effects);
      sound.play();
      this.sources.set(name, sound);
      return;
    }
    const source = this.context.createBufferSource();
    source.buffer = sound;
    if (rate !== 1) source.playbackRate.value = rate;
    source.connect(output);
    source.start();
    this.sources.set(name, source);
  }

  private stop(name: EffectName): void {
    const source = this.sources.get(name);
    if (source instanceof AudioStream) source.pause();
    else source?.stop();
  }
}
