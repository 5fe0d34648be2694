// A page that closes aborts its open transactions, while `localStorage` is written at once. So each result is first
// written there as a pending score, and removed when the database has it.
import { isResult } from '../checks.js';
import { sharedByPage } from '../shared-by-page.js';
import type { NewScore, ScoreList } from './types.js';

interface PendingScore {
  readonly list: ScoreList;
  readonly score: NewScore;
}

/** The `ScoreEntry` of each of these stores it, and tells the player if that fails. */
const ownKeys = sharedByPage('own-pending-scores', new Set<string>());

const prefixOf = (database: string): string => `${database}/unfiled/`;

export function addPendingScore(list: ScoreList, score: NewScore): void {
  const key = prefixOf(list.database) + score.token;
  ownKeys.add(key);
  try {
    // The score is written without its replay first, because the replay may not fit.
    for (const replay of [null, score.replay]) {
      localStorage.setItem(key, JSON.stringify({ version: 1, list, score: { ...score, replay } }));
    }
  } catch {
    // The write to the database may still work.
  }
}

/** Removes the pending score with this token, or without a token all of them. */
export function removePendingScores(database: string, token = ''): void {
  for (const key of keysWithPrefix(prefixOf(database) + token)) localStorage.removeItem(key);
}

/** Damaged ones are left out. */
export function pendingScoresOfOtherPages(database: string): PendingScore[] {
  return keysWithPrefix(prefixOf(database)).flatMap((key) =>
    ownKeys.has(key) ? [] : (readPendingScore(key, database) ?? []),
  );
}

function readPendingScore(key: string, database: string): PendingScore | undefined {
  try {
    const { list, score } = JSON.parse(localStorage.getItem(key)!) as PendingScore;
    const isValid =
      list.database === database && typeof list.name === 'string' && key.endsWith(`/${score.token}`);
    return isValid && isResult(score) ? { list, score } : undefined;
  } catch {
    return undefined;
  }
}

function keysWithPrefix(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
