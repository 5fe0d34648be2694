// These exports are for the elements that parts link to. A part needs only those of index.ts.
export { Clock } from './clock.js';
export { CoordinatorElement } from './coordinator-element.js';
export { isCoordinator, isFor } from './coordinator.js';
export { defaultSettings } from './default-settings.js';
export { EventQueue } from './event-queue.js';
export { frozenLike } from './frozen-like.js';
export { snapshot, snapshotOfMove } from './snapshot.js';
