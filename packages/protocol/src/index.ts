export type {
  Action,
  Cell,
  Clear,
  Lock,
  ModeName,
  Outcome,
  PieceType,
  RulesName,
} from '@tetris-elements/engine';
export type { Replay } from '@tetris-elements/formats';
export type { SavedRound } from '@tetris-elements/formats';
export { commandEvent, type Command } from './commands.js';
export type { Coordinator } from './coordinator.js';
export type { GameEventDetails, GameEventMap, RoundResult, SaveOutcome, SaveRequest } from './events.js';
export { GameLink, type LinkOptions } from './link.js';
export {
  DEFAULT_KEYS,
  KEYS_PER_ACTION,
  READINGS,
  SPEECH_LEVELS,
  type KeyAction,
  type KeyBindings,
  type Reading,
  type SettingChanges,
  type Settings,
} from './settings.js';
export {
  isRunning,
  KEYBOARD_MODES,
  type GameState,
  type KeyboardMode,
  type PieceState,
  type Status,
} from './state.js';
export { fitsTask, type Task } from './task.js';
