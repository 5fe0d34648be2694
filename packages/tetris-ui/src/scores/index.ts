export { Bests } from './bests.js';
export { formatScore } from './format-score.js';
export { offerReplay } from './offer-replay.js';
export { freshEntryOf, lastRoundOf, listFor, recordResult, roundToRank } from './recording.js';
