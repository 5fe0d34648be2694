import { windowOf } from '@tetris-elements/ui/page';
import { isRunning, type Coordinator, type GameState, type Settings } from '@tetris-elements/protocol';
import { audioTimer } from './audio-timer.js';
import { lengthOf } from './effects.js';
import { FADE_TIME, Mixer } from './mixer.js';
import { PageSounds } from './page-sounds.js';

/** For how many seconds a changed volume is played. */
const PREVIEW_TIME = 2;

/** Opens the audio context when the browser allows it, and keeps it suspended whenever nothing is to be heard. */
export class AudioController {
  mixer?: Mixer;
  readonly pageSounds: PageSounds;

  private audio?: AudioContext;
  private state: GameState | null = null;
  private cancelSuspension?: () => void;
  private awaitingGesture?: AbortController;
  private view: Window = window;

  constructor(report: (code: string, message: string) => void) {
    // Outside play nothing is loaded, and the next start reads the URLs again.
    this.pageSounds = new PageSounds(report, () => this.state?.status === 'playing' && this.sync());
  }

  get isRunning(): boolean {
    return this.audio?.state === 'running';
  }

  /** Call it when the game's status or settings have changed, or the game has gone. */
  update(game: Coordinator | null): void {
    const before = this.state;
    const state = (this.state = game?.state ?? null);
    if (game) this.view = windowOf(game);
    // A page's fanfare may be long, and must not go on into the next round.
    if (before?.status === 'over' && state?.status === 'playing') this.mixer?.stopEffects(['won', 'lost']);
    const isIdle = state && state.status === before?.status && state.status !== 'playing';
    const isPreviewing = isIdle && game!.hasKeys && this.previewVolume(before.settings, state.settings);
    if (!isPreviewing) this.sync();
  }

  /** Lets the player hear a volume that they are setting. Returns whether they are setting one. */
  private previewVolume(before: Settings, settings: Settings): boolean {
    const music = settings.musicVolume !== before.musicVolume;
    const changed = music || settings.effectsVolume !== before.effectsVolume;
    if (!changed || settings.muted || !this.view.navigator.userActivation.isActive) return false;
    this.resume();
    const { audio, mixer } = this;
    if (!audio || !mixer) return false;
    mixer.setVolumes({ ...settings, musicVolume: music ? settings.musicVolume : 0 });
    if (music) mixer.startMusic();
    else void mixer.ready.then(() => mixer.play('rows-1'));
    this.cancelSuspension?.();
    this.cancelSuspension = audioTimer(audio, audio.currentTime + PREVIEW_TIME, () => this.sync());
    return true;
  }

  private sync(): void {
    const { state } = this;
    this.cancelSuspension?.();
    this.awaitingGesture?.abort();
    if (!state) return this.close();

    const { settings, status } = state;
    const audible = isAudible(settings);
    const wanted = audible && status === 'playing';
    // It resumes at once, because Safari allows sound only from within the gesture.
    if (wanted && (this.audio || this.view.navigator.userActivation.hasBeenActive)) this.resume();
    const { audio, mixer } = this;
    if (wanted && audio?.state !== 'running') this.awaitGesture();
    if (!audio || !mixer) return;

    const ending = audible && status === 'over';
    mixer.setVolumes({ ...settings, muted: !wanted && !ending });
    if (!isRunning(state) || !settings.musicVolume) mixer.stopMusic();
    else if (wanted) mixer.startMusic();
    else mixer.pauseMusic();

    if (wanted) return;
    const tail = ending ? Math.max(lengthOf('won'), lengthOf('lost'), mixer.pageEffects.longest) : FADE_TIME;
    this.cancelSuspension = audioTimer(audio, audio.currentTime + tail, () => {
      // The rest of a long effect would otherwise play when the context resumes.
      mixer.stopEffects();
      void audio.suspend();
    });
  }

  /** Resumes at the next key or click. A script may have started the round, or the browser may have suspended the sound. */
  private awaitGesture(): void {
    this.awaitingGesture?.abort();
    const onGesture = ({ isTrusted }: Event): void => {
      if (!isTrusted || !this.view.navigator.userActivation.isActive) return;
      this.resume();
      this.sync();
    };
    const { signal } = (this.awaitingGesture = new AbortController());
    for (const type of ['keydown', 'pointerup', 'click']) {
      this.view.addEventListener(type, onGesture, { capture: true, signal });
    }
  }

  /** A browser may have no Web Audio, and the game goes on without. */
  private resume(): void {
    if (!window.AudioContext) return;
    this.audio ??= new AudioContext();
    this.audio.onstatechange = () => {
      const { audio, state } = this;
      if (audio?.state !== 'running' && state?.status === 'playing' && isAudible(state.settings))
        this.awaitGesture();
    };
    this.mixer ??= new Mixer(this.audio, this.pageSounds);
    this.audio.resume().catch(() => undefined);
  }

  private close(): void {
    this.mixer?.close();
    void this.audio?.close();
    this.audio = this.mixer = undefined;
  }
}

function isAudible({ muted, musicVolume, effectsVolume }: Settings): boolean {
  return !muted && musicVolume + effectsVolume > 0;
}
