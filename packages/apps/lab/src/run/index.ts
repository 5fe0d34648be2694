export { LIMITS } from './limits.js';
export type * from './types.js';
export { describeValue, isSameValue } from './value.js';
