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
import { Speakers } from './speakers.js';

const ACTION_EFFECTS: Partial<Record<Action, EffectName>> = {
  left: 'move',
  right: 'move',
  'rotate-left': 'turn',
  'rotate-right': 'turn',
  'rotate-180': 'turn',
  hold: 'hold',
};

/** Decides which effect or cue is heard when. */
export class Conductor {
  private readonly speakers = new Speakers();
  private state: GameState | null = null;
  private level = 0;

  follow(game: Coordinator | null): void {
    const before = this.state;
    const state = (this.state = game?.state ?? null);
    if (state && before) this.hearChange(before, state);
    if (state?.status === before?.status && state?.settings === before?.settings) return;
    this.level = state?.level ?? 0;
    this.speakers.follow(game);
    if (state?.status !== before?.status) void this.speakers.mixer?.ready.then(() => this.cue());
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
    const sound = (): void => {
      if (this.state && beatOf(this.state) === beat) this.play(beat ? 'count' : 'go');
    };
    queueMicrotask(() => void this.speakers.mixer?.ready.then(sound));
  }

  private play(name: EffectName): void {
    const { status, settings } = this.state!;
    const heard = (status === 'playing' || status === 'over') && !settings.muted && settings.effectsVolume;
    // What a suspended context is given, it would play when it wakes.
    if (heard && this.speakers.areOn) this.speakers.mixer?.play(name);
  }

  /** Answers whether cues are on. */
  private cue(): boolean {
    const { state } = this;
    if (!state?.settings.cues || state.settings.muted || state.status !== 'playing') return false;
    if (state.piece) this.speakers.mixer?.playCue(cueFor(state.board, state.piece.cells));
    return true;
  }
}

function beatOf({ countdown }: GameState): number {
  return Math.ceil(countdown / COUNTDOWN_BEAT) || 0;
}
