// The entry `tetris-elements/formats`: what docs/app/engine.md and scores.md describe, and the types that go with it.
export { CHALLENGE_LIMIT, challengeName } from './challenge.js';
export { gradeOf, type Grade } from './grade.js';
export { readHandIn, writeHandIn, type HandIn, type TaskResult, type Work } from './hand-in.js';
export { groupByPupil, lessonOfHandIn } from './identity.js';
export { readLesson, writeLesson, type Lesson, type LessonFile } from './lesson.js';
export * from './limits.js';
export { listValueOf } from './list-value.js';
export type { Problem, Result } from './read-fields.js';
export { readReplay, writeReplay, type Replay } from './replay.js';
export { readRound, writeRound, type SavedRound } from './round.js';
export { taskKeys } from './task-keys.js';
export { bestTry, type Try } from './task-record.js';
export { setupOfTask } from './task-rules.js';
export { isAnswerTask, isPlayTask, readTask, type LessonTask } from './task.js';
export type { PlayTask } from './play-task.js';
export type { AnswerTask, FieldTexts } from './answer-task.js';
export type { FieldsResult } from './task-fields.js';
export { verifyReplay, type VerifyOptions, type VerifyResult } from './verify-replay.js';
