// The entry `tetris-elements/protocol`: what docs/app/exports.md lists.
export type {
  Action,
  Cell,
  Clear,
  GoalFeat,
  Lock,
  ModeName,
  Outcome,
  PieceType,
  RulesName,
  Stats,
  Variant,
} from '@tetris-elements/engine';
export type { Replay, SavedRound } from '@tetris-elements/formats';
export { DEFAULT_BUTTONS, DEFAULT_KEYS, type KeyAction, type KeyBindings, type Reading } from './bindings.js';
export { playerRestart, playerStart, type Command } from './commands.js';
export type { Coordinator } from './coordinator.js';
export type { GameEventDetails, GameEventMap, RoundResult, SaveOutcome, SaveRequest } from './events.js';
export { GameLink, type LinkOptions } from './link.js';
export type { ListedScore, PutAnswer, ScoreListInfo, ScoreStore, SubmittedScore } from './score-store.js';
export type { SettingChanges, Settings } from './settings.js';
export type { GameState, KeyboardMode, PieceState, Status } from './state.js';
