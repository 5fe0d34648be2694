export { ACTIONS, HELD_ACTIONS, type Action, type Input } from './inputs.js';
export { LOG_LIMIT, readLog, type Log, type TimedInput } from './log.js';
export { MODE_NAMES, MODES, type Mode, type ModeName } from './modes.js';
export {
  bottomOf,
  cellsOf,
  PIECE_TYPES,
  shapeOf,
  type Cell,
  type Orientation,
  type Piece,
  type PieceType,
} from './pieces.js';
export { Playback, type Recording } from './playback.js';
export { isClosed, revisionOf, RULES_REVISION } from './revisions.js';
export {
  END_REASONS,
  goalOf,
  levelOf,
  modeOf,
  nextOf,
  rulesOf,
  type Happening,
  type Lock,
  type Outcome,
  type Round,
  type Setup,
  type Step,
} from './round.js';
export {
  gravityAt,
  isRepeat,
  LOCK_DELAY,
  REPEAT_LIMITS,
  RULE_SETS,
  RULES_NAMES,
  TOP_SPEED_LEVEL,
  type Repeat,
  type RuleSet,
  type RulesName,
} from './rules.js';
export type { Clear } from './scoring.js';
export {
  isQueue,
  isRow,
  isStartBoard,
  QUEUE_LIMIT,
  roundFrom,
  startRound,
  type RoundOptions,
} from './setup.js';
export {
  dropped,
  EMPTY_ROW,
  fits,
  HEIGHT,
  isResting,
  trimmed,
  visibleRows,
  WIDTH,
  type Stack,
} from './stack.js';
export { advanceTo, applyInput, TIME_LIMIT } from './step.js';
export { fallInterval, nextDue } from './timers.js';
export { spinOf, turned, type Spin, type Turn } from './turning.js';
export { seedOf } from './random.js';
