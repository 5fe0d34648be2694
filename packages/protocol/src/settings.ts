import type { Action, ModeName, RulesName } from '@tetris-elements/engine';
import type { CommonSettings } from '@tetris-elements/page';

/** What a player can have read aloud. */
export const READINGS = ['piece', 'next', 'heights', 'row', 'score'] as const;
export type Reading = (typeof READINGS)[number];

/** All that a key can do. */
export type KeyAction = Action | 'pause' | `read-${Reading}`;

/** `KeyboardEvent.code` values, which name a position and so suit every layout. */
export type KeyBindings = { readonly [Name in KeyAction]: readonly string[] };

export const DEFAULT_KEYS: KeyBindings = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  'soft-drop': ['ArrowDown', 'KeyS'],
  'hard-drop': ['Space'],
  'rotate-left': ['KeyQ', 'KeyZ'],
  'rotate-right': ['ArrowUp', 'KeyW', 'KeyX'],
  hold: ['KeyC'],
  pause: ['KeyP', 'Escape'],
  'read-piece': ['Digit1'],
  'read-next': ['Digit2'],
  'read-heights': ['Digit3'],
  'read-row': ['Digit4'],
  'read-score': ['Digit5'],
};

export const KEYS_PER_ACTION = 3;

export const SPEECH_LEVELS = ['off', 'brief', 'full'] as const;

export interface Settings extends CommonSettings {
  readonly rules: RulesName;
  readonly mode: ModeName;
  /** The difficulty, 1 to 20. */
  readonly startLevel: number;
  readonly ghost: boolean;
  /** Whether each kind of piece carries a sign besides its colour. */
  readonly marks: boolean;
  /** Whether a held left or right repeats. */
  readonly repeat: boolean;
  /** Milliseconds until the first repeat. */
  readonly repeatDelay: number;
  /** Milliseconds between repeats. */
  readonly repeatInterval: number;
  readonly keys: KeyBindings;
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
