import { css, nothing } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import {
  isRunning,
  type Action,
  type GameEventDetails,
  type GameLink,
  type GameState,
  type Lock,
  type RoundResult,
} from '@tetris-elements/protocol';
import { iconButton } from '@tetris-elements/ui/icons';
import { Listeners } from '@tetris-elements/ui/listeners';
import './conductor.de.js';
import { cueFor } from './cues.js';
import { lengthOf, type EffectName } from './effects.js';
import { FADE_TIME, Mixer } from './mixer.js';
import type { TetrisSound } from './sound.js';
import { alarm } from './voice.js';

export const styles = [
  css`
    :host {
      width: fit-content;
    }

    button {
      display: flex;
    }
  `,
];

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';
const SOUNDING_ICON = `${SPEAKER}M16 9a4.5 4.5 0 0 1 0 6M19 6a9 9 0 0 1 0 12`;
const MUTED_ICON = `${SPEAKER}M16.5 9.5l5 5M21.5 9.5l-5 5`;

const ACTION_EFFECTS: Partial<Record<Action, EffectName>> = {
  left: 'move',
  right: 'move',
  'rotate-left': 'turn',
  'rotate-right': 'turn',
  hold: 'hold',
};

/** Decides what is heard when, and keeps the audio context suspended whenever nothing is. */
export class Conductor {
  private mixer?: Mixer;
  private state: GameState | null = null;
  private level = 0;
  private cancelSuspension?: () => void;
  private readonly gestureListeners = new Listeners();

  constructor(
    private readonly host: TetrisSound,
    private readonly link: GameLink,
  ) {
    this.follow(link.state);
  }

  button({ msg }: Translator): unknown {
    const { state } = this.link;
    if (!state || !isRunning(state)) return nothing;
    const { muted } = state.settings;
    const label = muted
      ? msg('Turn sound on', { id: 'sound.unmute', desc: 'Button that ends the silence' })
      : msg('Turn sound off', { id: 'sound.mute', desc: 'Button that silences the game' });
    const toggle = (): void => this.link.send({ type: 'configure', settings: { muted: !muted } });
    return iconButton('mute', label, muted ? MUTED_ICON : SOUNDING_ICON, toggle);
  }

  follow(state: GameState | null): void {
    const before = this.state;
    this.state = state;
    const newContext = this.host.audio !== this.mixer?.context;
    if (!newContext && state?.status === before?.status && state?.settings === before?.settings) return;
    this.level = state?.level ?? 0;
    this.adjust();
    if (state?.status !== before?.status) void this.mixer?.ready.then(() => this.cue());
  }

  hearAction({ action, applied }: GameEventDetails['tetris-action']): void {
    const effect = applied && ACTION_EFFECTS[action];
    if (effect && !this.cue()) this.play(effect);
  }

  hearLock({ lines }: Lock): void {
    this.play('lock');
    if (lines) this.play(`rows-${lines}` as EffectName);
    const { level } = this.state!;
    if (level > this.level) this.play('level');
    this.level = level;
    this.cue();
  }

  hearEnd({ won }: RoundResult): void {
    this.play(won ? 'won' : 'lost');
  }

  private play(name: EffectName): void {
    const { status, settings } = this.state!;
    const heard = (status === 'playing' || status === 'over') && !settings.muted && settings.effectsVolume;
    // What a suspended context is given, it would play when it wakes.
    if (heard && this.host.audio?.state === 'running') this.mixer?.play(name);
  }

  /** Answers whether cues are on. */
  private cue(): boolean {
    const { state } = this;
    if (!state?.settings.cues || state.settings.muted || state.status !== 'playing') return false;
    if (state.piece) this.mixer?.playCue(cueFor(state.board, state.piece.cells));
    return true;
  }

  private adjust(): void {
    const { state } = this;
    const { audio } = this.host;
    this.cancelSuspension?.();
    this.gestureListeners.clear();
    if (audio !== this.mixer?.context) this.mixer = audio && new Mixer(audio);
    if (!state) return;

    const { mixer } = this;
    const { settings, status } = state;
    const audible = !settings.muted && settings.musicVolume + settings.effectsVolume > 0;
    const wanted = audible && status === 'playing';
    if (wanted && audio?.state !== 'running') this.awaitGesture();
    if (!audio || !mixer) return;

    const ending = audible && status === 'over';
    mixer.setVolumes({ ...settings, muted: !wanted && !ending });
    if (!isRunning(state) || !settings.musicVolume) mixer.stopMusic();
    else if (wanted) mixer.startMusic();

    if (wanted) return this.host.wake();
    const tail = ending ? Math.max(lengthOf('won'), lengthOf('lost')) : FADE_TIME;
    this.cancelSuspension = alarm(audio, audio.currentTime + tail, () => void audio.suspend());
  }

  /** For a round that a script started, and for a browser that wakes sound only from within a gesture. */
  private awaitGesture(): void {
    const wake = ({ isTrusted }: Event): void => {
      if (!isTrusted || navigator.userActivation?.isActive === false) return;
      this.host.wake();
      this.adjust();
    };
    for (const type of ['keydown', 'pointerup', 'click']) this.gestureListeners.add(window, type, wake, true);
  }
}
