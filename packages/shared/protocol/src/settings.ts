import type { ModeName, RulesName, SoftDrop } from '@tetris-elements/engine';
import type { CommonSettings } from '@tetris-elements/ui/page';
import type { ButtonBindings, KeyBindings } from './bindings.js';

export const SPEECH_LEVELS = ['off', 'brief', 'full'] as const;

export interface Settings extends CommonSettings {
  readonly rules: RulesName;
  readonly mode: ModeName;
  /** The difficulty, 1 to 20. */
  readonly startLevel: number;
  /** The level of the built-in bot in `versus`, 1 to 10. */
  readonly opponent: number;
  readonly ghost: boolean;
  /** Whether each kind of piece carries a sign besides its colour. */
  readonly marks: boolean;
  /** Whether a held left or right repeats. */
  readonly repeat: boolean;
  /** Milliseconds until the first repeat. */
  readonly repeatDelay: number;
  /** Milliseconds between repeats; 0 goes to the wall at once. */
  readonly repeatInterval: number;
  /** How many times faster a piece falls while soft drop is held. */
  readonly softDrop: SoftDrop;
  /** How many coming pieces show, 1 to 5, where the rules leave a choice. */
  readonly previews: number;
  /** Whether a timed mode that the player starts begins with a countdown. */
  readonly countdown: boolean;
  readonly keys: KeyBindings;
  readonly buttons: ButtonBindings;
  /** 0 to 100. */
  readonly musicVolume: number;
  /** 0 to 100. */
  readonly effectsVolume: number;
  readonly muted: boolean;
  /** Whether tones tell the piece's column and landing height. */
  readonly cues: boolean;
  /** How much is said to a screen reader unasked. */
  readonly speech: (typeof SPEECH_LEVELS)[number];
  /** Whether the next round begins with a hint on how to play. */
  readonly hint: boolean;
}

/** Null takes the player's choice back. */
export type SettingChanges = { readonly [Name in keyof Settings]?: Settings[Name] | null };
