export { readHandIn, writeHandIn, type HandIn, type TaskResult } from './hand-in.js';
export { readLesson, writeLesson, type BadTask, type Lesson, type LessonFile } from './lesson.js';
export {
  FILE_LIMIT,
  HAND_IN_FILE_LIMIT,
  LESSON_FILE_LIMIT,
  REPLAY_TIME_LIMIT,
  TASK_LIMIT,
  TEXT_LIMITS,
} from './limits.js';
export { boardIn, PUZZLE_LIMIT, queueIn } from './puzzle-text.js';
export type { Problem, Result } from './reading.js';
export { checkReplay, readReplay, writeReplay, type CheckedReplay, type Replay } from './replay.js';
export { readRound, writeRound, type SavedRound } from './round.js';
export { isBetterResult, isPuzzle, setupOfTask, solvesTask, taskKeys } from './task-rules.js';
export {
  readTask,
  TASK_DEFAULTS,
  TASK_MODES,
  type LessonTask,
  type TaskReading,
  type TaskRound,
} from './task.js';
