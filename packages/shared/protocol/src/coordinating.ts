// What a game and a replay share, and a part never needs.
export { Clock } from './clock.js';
export { announceCoordinator, isCoordinator, isFor, offerKey, RESULT_EVENT } from './coordinator.js';
export { defaultSettings } from './default-settings.js';
export { frozenLike } from './frozen-like.js';
export { Outbox } from './outbox.js';
export { snapshot } from './snapshot.js';
