import {
  COUNTDOWN_BEAT,
  type Action,
  type Coordinator,
  type GameEventDetails,
  type GameState,
  type Lock,
  type RoundResult,
} from '@tetris-elements/protocol';
import { cueFor } from './cues.js';
import type { EffectName } from './effects.js';
import type { AudioController } from './audio-controller.js';

const ACTION_EFFECTS: Partial<Record<Action, EffectName>> = {
  left: 'move',
  right: 'move',
  'rotate-left': 'turn',
  'rotate-right': 'turn',
  'rotate-180': 'turn',
  hold: 'hold',
};

/** Plays the effect or the cue for each event of a game. */
export class SoundEffects {
  private state: GameState | null = null;
  private level = 0;

  constructor(private readonly audio: AudioController) {}

  update(game: Coordinator | null): void {
    const before = this.state;
    const state = (this.state = game?.state ?? null);
    if (state && before) this.handleChange(before, state);
    if (state?.status === before?.status && state?.settings === before?.settings) return;
    this.level = state?.level ?? 0;
    this.audio.update(game);
    if (state?.status !== before?.status) void this.audio.mixer?.ready.then(() => this.playCue());
  }

  handleAction({ action, applied }: GameEventDetails['tetris-action']): void {
    const effect = applied && ACTION_EFFECTS[action];
    if (effect && !this.playCue()) this.play(effect);
  }

  handleLock({ lines, risen }: Lock): void {
    this.play(risen ? 'rise' : 'lock');
    if (lines) this.play(`rows-${lines}` as EffectName);
    const { level } = this.state!;
    if (level > this.level) this.play('level');
    this.level = level;
    this.playCue();
  }

  handleAttack({ incoming }: GameEventDetails['tetris-attack']): void {
    if (incoming) this.play('threat');
  }

  handleEnd({ won }: RoundResult): void {
    this.play(won ? 'won' : 'lost');
  }

  /** A countdown, a restart and an undo have no event, and show only in the state. */
  private handleChange(before: GameState, state: GameState): void {
    const isNewRound = state.roundNumber !== before.roundNumber;
    const beat = beatOf(state);
    if (beat !== beatOf(before) || (beat && isNewRound)) this.playBeat(beat);
    if (!isNewRound && state.pieces >= before.pieces) return;
    this.level = state.level;
    if (!isNewRound && state.undoable !== null && !this.playCue()) this.play('hold');
  }

  /** The first beat may come before the effects are rendered. */
  private playBeat(beat: number): void {
    const sound = (): void => {
      if (this.state && beatOf(this.state) === beat) this.play(beat ? 'count' : 'go');
    };
    queueMicrotask(() => void this.audio.mixer?.ready.then(sound));
  }

  private play(name: EffectName): void {
    const { status, settings } = this.state!;
    const heard = (status === 'playing' || status === 'over') && !settings.muted && settings.effectsVolume;
    // A suspended context would play the effect later, when it resumes.
    if (heard && this.audio.isRunning) this.audio.mixer?.play(name);
  }

  /** Plays the cue for the piece if cues are on, and returns whether they are. */
  private playCue(): boolean {
    const { state } = this;
    if (!state?.settings.cues || state.settings.muted || state.status !== 'playing') return false;
    if (state.piece) this.audio.mixer?.playCue(cueFor(state.board, state.piece.cells));
    return true;
  }
}

function beatOf({ countdown }: GameState): number {
  return Math.ceil(countdown / COUNTDOWN_BEAT) || 0;
}
