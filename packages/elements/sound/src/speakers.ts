import { windowOf } from '@tetris-elements/ui/page';
import { isRunning, type Coordinator, type GameState, type Settings } from '@tetris-elements/protocol';
import { lengthOf } from './effects.js';
import { FADE_TIME, Mixer } from './mixer.js';
import { alarm } from './voice.js';

/** In seconds. */
const AUDITION_TIME = 2;

/** Opens the audio context when the browser allows it, and keeps it suspended whenever nothing is to be heard. */
export class Speakers {
  mixer?: Mixer;

  private audio?: AudioContext;
  private state: GameState | null = null;
  private cancelSuspension?: () => void;
  private awaitingGesture?: AbortController;
  private view: Window = window;

  get areOn(): boolean {
    return this.audio?.state === 'running';
  }

  /** Call it when the game's status or settings have changed, or the game has gone. */
  follow(game: Coordinator | null): void {
    const before = this.state;
    const state = (this.state = game?.state ?? null);
    if (game) this.view = windowOf(game);
    const rests = state && state.status === before?.status && state.status !== 'playing';
    const isAuditioning = rests && game!.hasKeys && this.audition(before.settings, state.settings);
    if (!isAuditioning) this.adjust();
  }

  /** Lets the player hear a volume that they are setting. Answers whether they are. */
  private audition(before: Settings, settings: Settings): boolean {
    const music = settings.musicVolume !== before.musicVolume;
    const changed = music || settings.effectsVolume !== before.effectsVolume;
    if (!changed || settings.muted || !this.view.navigator.userActivation?.isActive) return false;
    this.wake();
    const { audio, mixer } = this;
    if (!audio || !mixer) return false;
    mixer.setVolumes({ ...settings, musicVolume: music ? settings.musicVolume : 0 });
    if (music) mixer.startMusic();
    else void mixer.ready.then(() => mixer.play('rows-1'));
    this.cancelSuspension?.();
    this.cancelSuspension = alarm(audio, audio.currentTime + AUDITION_TIME, () => this.adjust());
    return true;
  }

  private adjust(): void {
    const { state } = this;
    this.cancelSuspension?.();
    this.awaitingGesture?.abort();
    if (!state) return this.close();

    const { settings, status } = state;
    const audible = isAudible(settings);
    const wanted = audible && status === 'playing';
    // At once, because Safari allows sound only from within the gesture.
    if (wanted && (this.audio || this.view.navigator.userActivation?.hasBeenActive)) this.wake();
    const { audio, mixer } = this;
    if (wanted && audio?.state !== 'running') this.awaitGesture();
    if (!audio || !mixer) return;

    const ending = audible && status === 'over';
    mixer.setVolumes({ ...settings, muted: !wanted && !ending });
    if (!isRunning(state) || !settings.musicVolume) mixer.stopMusic();
    else if (wanted) mixer.startMusic();

    if (wanted) return;
    const tail = ending ? Math.max(lengthOf('won'), lengthOf('lost')) : FADE_TIME;
    this.cancelSuspension = alarm(audio, audio.currentTime + tail, () => void audio.suspend());
  }

  /** For a round that a script started, and for a browser that has suspended the sound or wakes it only within a gesture. */
  private awaitGesture(): void {
    this.awaitingGesture?.abort();
    const wake = ({ isTrusted }: Event): void => {
      if (!isTrusted || this.view.navigator.userActivation?.isActive === false) return;
      this.wake();
      this.adjust();
    };
    const { signal } = (this.awaitingGesture = new AbortController());
    for (const type of ['keydown', 'pointerup', 'click']) {
      this.view.addEventListener(type, wake, { capture: true, signal });
    }
  }

  /** A browser may have no Web Audio, and the game goes on without. */
  private wake(): void {
    if (!window.AudioContext) return;
    this.audio ??= new AudioContext();
    this.audio.onstatechange = () => {
      const { audio, state } = this;
      if (audio?.state !== 'running' && state?.status === 'playing' && isAudible(state.settings))
        this.awaitGesture();
    };
    this.mixer ??= new Mixer(this.audio);
    this.audio.resume().catch(() => undefined);
  }

  private close(): void {
    void this.audio?.close();
    this.audio = this.mixer = undefined;
  }
}

function isAudible({ muted, musicVolume, effectsVolume }: Settings): boolean {
  return !muted && musicVolume + effectsVolume > 0;
}
