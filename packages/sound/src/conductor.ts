import { windowOf } from '@tetris-elements/page';
import {
  COUNTDOWN_BEAT,
  isRunning,
  type Action,
  type Coordinator,
  type GameEventDetails,
  type GameState,
  type Lock,
  type RoundResult,
  type Settings,
} from '@tetris-elements/protocol';
import { cueFor } from './cues.js';
import { lengthOf, type EffectName } from './effects.js';
import { FADE_TIME, Mixer } from './mixer.js';
import { alarm } from './voice.js';

/** In seconds. */
const AUDITION_TIME = 2;

const ACTION_EFFECTS: Partial<Record<Action, EffectName>> = {
  left: 'move',
  right: 'move',
  'rotate-left': 'turn',
  'rotate-right': 'turn',
  'rotate-180': 'turn',
  hold: 'hold',
};

/** Decides what is heard when, and keeps the audio context suspended whenever nothing is. */
export class Conductor {
  private audio?: AudioContext;
  private mixer?: Mixer;
  private state: GameState | null = null;
  private level = 0;
  private cancelSuspension?: () => void;
  private awaitingGesture?: AbortController;
  private view: Window = window;

  follow(game: Coordinator | null): void {
    const before = this.state;
    const state = (this.state = game?.state ?? null);
    if (state && before) this.hearChange(before, state);
    if (state?.status === before?.status && state?.settings === before?.settings) return;
    if (game) this.view = windowOf(game);
    this.level = state?.level ?? 0;
    const rests = state && state.status === before?.status && state.status !== 'playing';
    if (rests && game!.hasKeys && this.audition(before.settings, state.settings)) return;
    this.adjust();
    if (state?.status !== before?.status) void this.mixer?.ready.then(() => this.cue());
  }

  hearAction({ action, applied }: GameEventDetails['tetris-action']): void {
    const effect = applied && ACTION_EFFECTS[action];
    if (effect && !this.cue()) this.play(effect);
  }

  hearLock({ lines, risen }: Lock): void {
    this.play(risen ? 'rise' : 'lock');
    if (lines) this.play(`rows-${lines}` as EffectName);
    const { level } = this.state!;
    if (level > this.level) this.play('level');
    this.level = level;
    this.cue();
  }

  hearAttack({ incoming }: GameEventDetails['tetris-attack']): void {
    if (incoming) this.play('threat');
  }

  hearEnd({ won }: RoundResult): void {
    this.play(won ? 'won' : 'lost');
  }

  /** What no event tells of: a countdown, a restart and an undo. */
  private hearChange(before: GameState, state: GameState): void {
    const isNewRound = state.roundNumber !== before.roundNumber;
    const beat = beatOf(state);
    if (beat !== beatOf(before) || (beat && isNewRound)) this.soundBeat(beat);
    if (!isNewRound && state.pieces >= before.pieces) return;
    this.level = state.level;
    if (!isNewRound && state.undoable !== null && !this.cue()) this.play('hold');
  }

  /** The first beat may come before the sound has woken. */
  private soundBeat(beat: number): void {
    queueMicrotask(
      () =>
        void this.mixer?.ready.then(
          () => this.state && beatOf(this.state) === beat && this.play(beat ? 'count' : 'go'),
        ),
    );
  }

  private play(name: EffectName): void {
    const { status, settings } = this.state!;
    const heard = (status === 'playing' || status === 'over') && !settings.muted && settings.effectsVolume;
    // What a suspended context is given, it would play when it wakes.
    if (heard && this.audio?.state === 'running') this.mixer?.play(name);
  }

  /** Answers whether cues are on. */
  private cue(): boolean {
    const { state } = this;
    if (!state?.settings.cues || state.settings.muted || state.status !== 'playing') return false;
    if (state.piece) this.mixer?.playCue(cueFor(state.board, state.piece.cells));
    return true;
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

function beatOf({ countdown }: GameState): number {
  return Math.ceil(countdown / COUNTDOWN_BEAT) || 0;
}
