// A page that closes aborts its open transactions, while `localStorage` is written at once. So each result is first
// written there as a pending score, and removed when the database has it.
import { isResult } from '../checks.js';
import { sharedByPage } from '../shared-by-page.js';
import { readStored, storedKeys, writeStored } from '../web-storage.js';
import type { NewScore, ScoreList } from './types.js';

interface PendingScore {
  readonly list: ScoreList;
  readonly score: NewScore;
}

/** The `LocalEntry` of each of these stores it, and tells the player if that fails. */
const ownKeys = sharedByPage('own-pending-scores', new Set<string>());

const prefixOf = (database: string): string => `${database}/unfiled/`;

/** Results that a page's score store doesn't have yet are under this prefix. They never enter a list on this computer. */
export const unsentPrefixOf = (database: string): string => `${database}/unsent/`;

export function addPendingScore(list: ScoreList, score: NewScore): void {
  const key = prefixOf(list.database) + score.token;
  ownKeys.add(key);
  // The score is written without its replay first, because the replay may not fit.
  for (const replay of [null, score.replay]) {
    writeStored('localStorage', key, { version: 1, list, score: { ...score, replay } });
  }
}

/** Removes the pending score with this token, or without a token all of them. */
export function removePendingScores(database: string, token = ''): void {
  for (const key of storedKeys('localStorage', prefixOf(database) + token)) localStorage.removeItem(key);
}

/** Damaged ones are left out. */
export function pendingScoresOfOtherPages(database: string): PendingScore[] {
  return storedKeys('localStorage', prefixOf(database)).flatMap((key) => {
    if (ownKeys.has(key)) return [];
    const { list, score } = Object(readStored('localStorage', key)) as Partial<PendingScore>;
    const isInList = list?.database === database && typeof list.name === 'string';
    return isInList && score && isResult(score) && key.endsWith(`/${score.token}`) ? { list, score } : [];
  });
}
