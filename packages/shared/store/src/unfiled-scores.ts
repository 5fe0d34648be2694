import { isResult } from './checks.js';
import type { ScoreList } from './scores.js';
import { sharedByPage } from './shared-by-page.js';

// A result is first noted in `localStorage`, which is written at once: a page that goes away takes open
// transactions with it. The note is dropped when the database has the score.

export interface NewScore {
  /** Tells this result from every other, so that two tabs don't both file it. */
  readonly token?: string;
  readonly value: number;
  readonly at: number;
  readonly replay?: unknown;
}

interface Note {
  readonly list: ScoreList;
  readonly score: NewScore;
}

/** This page files its own results itself, and tells the player if that fails. */
const ownKeys = sharedByPage('own-pending-scores', new Set<string>());

const prefixOf = (database: string): string => `${database}/unfiled/`;

export function noteScore(list: ScoreList, score: NewScore): void {
  const key = prefixOf(list.database) + score.token;
  ownKeys.add(key);
  try {
    // The replay comes second, as it may not fit.
    for (const replay of [null, score.replay]) {
      localStorage.setItem(key, JSON.stringify({ version: 1, list, score: { ...score, replay } }));
    }
  } catch {
    // The database is still tried.
  }
}

/** Drops the note of one result, or without a token all of them. */
export function dropNotes(database: string, token = ''): void {
  for (const key of keysFrom(prefixOf(database) + token)) localStorage.removeItem(key);
}

/** The results that other pages have left behind. Damaged notes are passed over. */
export function notesOfOtherPages(database: string): Note[] {
  return keysFrom(prefixOf(database))
    .filter((key) => !ownKeys.has(key))
    .map((key) => noteAt(key, database))
    .filter((note) => note !== undefined);
}

function noteAt(key: string, database: string): Note | undefined {
  try {
    const { list, score } = JSON.parse(localStorage.getItem(key)!) as Note;
    const isSound =
      list.database === database && typeof list.name === 'string' && key.endsWith(`/${score.token}`);
    return isSound && isResult(score) ? { list, score } : undefined;
  } catch {
    return undefined;
  }
}

function keysFrom(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
