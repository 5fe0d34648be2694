export { FILE_LIMIT, REPLAY_TIME_LIMIT } from './limits.js';
export type { Problem, Result } from './reading.js';
export { checkReplay, readReplay, writeReplay, type CheckedReplay, type Replay } from './replay.js';
export { readRound, writeRound, type SavedRound } from './round.js';
