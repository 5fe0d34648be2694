export { isClassic } from './classic.js';
export { GamePart } from './game-part.js';
export { rowsToFall } from './landing.js';
