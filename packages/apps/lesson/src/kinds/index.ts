export { defineCourse, defineTaskKind, registry } from './registry.js';
export type * from './task-kind.js';
