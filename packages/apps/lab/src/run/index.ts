export { LIMITS } from './limits.js';
export { problemText } from './problem-text.js';
export { runBot, runMove } from './run-bot.js';
export { runExamples } from './run-examples.js';
export type * from './types.js';
export { describeValue, isSameValue, jsonOf } from './value.js';
