export { offerReplay } from './offer-replay.js';
export { freshEntryOf, lastRoundOf, listFor, recordResult, roundToRank } from './recording.js';
