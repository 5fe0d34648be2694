import { arrange, PASSAGE_LENGTH, type Instrument } from './arrangement.js';
import { audioTimer } from './audio-timer.js';
import { PASSAGES } from './tune.js';
import { Voice, type Timbre } from './voice.js';

/** An instrument uses its voices in rotation, so that a note can fade while the next one plays. */
const INSTRUMENTS: Record<Instrument, Timbre & { voices: number; level: number }> = {
  bell: { wave: 'bell', voices: 2, level: 0.2, attack: 0.003, decay: 0.4, sustain: 0.1, release: 0.11 },
  flute: { wave: 'bell', voices: 2, level: 0.125, attack: 0.035, decay: 0.7, sustain: 0.6, release: 0.06 },
  harp: { wave: 'round', voices: 2, level: 0.075, attack: 0.004, decay: 0.2, sustain: 0, release: 0.1 },
  bass: { wave: 'round', voices: 1, level: 0.16, attack: 0.008, decay: 0.45, sustain: 0.3, release: 0.025 },
  pad: { wave: 'round', voices: 3, level: 0.024, attack: 0.3, decay: 2, sustain: 0.7, release: 0.12 },
};

/** How many seconds before a passage its notes are scheduled. */
const LEAD_TIME = 2;

/** Plays the tune in a loop. It schedules a whole passage at a time, about every 18 seconds, and the audio thread plays it. */
export class MusicPlayer {
  private readonly output: GainNode;
  private readonly voices = new Map<string, Voice[]>();
  private cancelTimer?: () => void;
  private played = 0;
  private nextAt: number;

  constructor(destination: AudioNode) {
    this.output = new GainNode(destination.context);
    this.output.connect(destination);
    this.nextAt = destination.context.currentTime + 0.15;
    this.schedulePassage();
  }

  stop(): void {
    const { currentTime } = this.output.context;
    this.cancelTimer?.();
    this.output.gain.setTargetAtTime(0, currentTime, 0.015);
    for (const voice of [...this.voices.values()].flat()) voice.oscillator.stop(currentTime + 0.1);
  }

  private schedulePassage(): void {
    const { context } = this.output;
    // After a long stall the tune goes on from now; notes in the past would all sound at once.
    const start = Math.max(this.nextAt, context.currentTime);
    const parts = arrange(PASSAGES[this.played++ % PASSAGES.length]!);
    for (const name of Object.keys(parts) as Instrument[]) {
      const instrument = INSTRUMENTS[name];
      for (const note of parts[name]) {
        this.nextVoice(name).play(
          { ...note, at: start + note.at, level: note.level * instrument.level },
          instrument,
        );
      }
    }
    this.nextAt = start + PASSAGE_LENGTH;
    this.cancelTimer = audioTimer(context, this.nextAt - LEAD_TIME, () => this.schedulePassage());
  }

  private nextVoice(name: Instrument): Voice {
    const { wave, voices: count } = INSTRUMENTS[name];
    // The two leads never play together.
    const group = name === 'flute' ? 'bell' : name;
    const voices = this.voices.get(group) ?? [];
    const voice = voices.length < count ? new Voice(this.output, wave) : voices.shift()!;
    this.voices.set(group, [...voices, voice]);
    return voice;
  }
}
