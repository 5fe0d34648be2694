import './rounds.js';

export { outcomeText, roundsText } from './summary.js';
