export { HighScores } from './high-scores.js';
export { nameEntryStyles } from './name-entry.styles.js';
export { NameEntry } from './name-entry.js';
export { scoreListStyles } from './score-list.styles.js';
export { scorePanel } from './score-list.js';
