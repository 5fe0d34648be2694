// The entry for teaching programming: all of `all.ts`, the lab, and every kind of task and course.
import '@tetris-elements/course';

export * from '@tetris-elements/lab';
export * from './all.js';
