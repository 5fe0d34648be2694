export { freshEntryOf, lastRoundOf, listFor, recordResult, roundToRank } from './recording.js';
