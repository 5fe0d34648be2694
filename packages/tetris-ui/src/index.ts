export { GamePart } from './game-part.js';
export { rowsToFall } from './landing.js';
