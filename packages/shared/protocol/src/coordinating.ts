// What a game and a replay share, and a part never needs.
export { Clock } from './clock.js';
export { CoordinatorElement } from './coordinator-element.js';
export { isCoordinator, isFor } from './coordinator.js';
export { defaultSettings } from './default-settings.js';
export { frozenLike } from './frozen-like.js';
export { Outbox, RESULT_EVENT } from './outbox.js';
export { snapshot } from './snapshot.js';
