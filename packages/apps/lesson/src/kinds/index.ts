export { defineCourse, defineTaskKind, registry, type Course } from './registry.js';
export type * from './task-kind.js';
