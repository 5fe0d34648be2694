import { announceChange } from '../changes.js';
import { isResult, isTime } from '../checks.js';
import { read, write, type Tables } from '../game-database.js';
import { storedKeys } from '../web-storage.js';
import { deleteOldLists } from './dated-lists.js';
import { addToHistory, migrateHistory, recentRounds, removeFromHistory } from './history.js';
import { readLastName, writeLastName } from './last-name.js';
import { clipName } from './names.js';
import { pendingScoresOfOtherPages, removePendingScores, unsentPrefixOf } from './pending-scores.js';
import type { NewScore, PastRound, Score, ScoreList } from './types.js';

export const LIST_LENGTH = 20;

/** Where a score has entered its list. */
export interface Placing {
  readonly score: Score;
  /** Counted from 1. */
  readonly place: number;
  /** The scores that it has pushed off the end of the list. `withdrawScore` restores them. */
  readonly pushedOut?: readonly { readonly score: Score; readonly replay: unknown }[];
}

/** Best first; of two equal results the earlier. Damaged records are left out. */
export async function readScores(list: ScoreList): Promise<Score[]> {
  for (const pending of pendingScoresOfOtherPages(list.database)) {
    // If this fails, the score stays pending until the next read.
    await addScore(pending.list, pending.score).catch(() => undefined);
  }
  return read(list.database, [], async (tables) => (await ranking(tables, list)).slice(0, LIST_LENGTH));
}

/** The first score of each of a database's lists, where it has one. */
export function readBests(database: string, lists: readonly ScoreList[]): Promise<(Score | undefined)[]> {
  return read(database, [], (tables) =>
    Promise.all(lists.map(async (list) => (await ranking(tables, list))[0])),
  );
}

/** The most recent results of a list, oldest first. Damaged records are left out. */
export function readHistory(list: ScoreList): Promise<PastRound[]> {
  return read(list.database, [], async ({ history }) =>
    (await recentRounds(history, list.name)).map(({ value, at }) => ({ value, at })),
  );
}

/** Adds a result without a name. It gives null if the result isn't good enough for the list. */
export async function addScore(list: ScoreList, score: NewScore): Promise<Placing | null> {
  const placing = await write(list.database, async (tables) => {
    // A tab that still runs an older release writes its history as in version 1, also after the upgrade.
    await migrateHistory(tables);
    if (list.keepsHistory) await addToHistory(tables.history, list.name, score);
    const last = readLastName(list.database);
    // Its tab may have closed before that name was written to its score.
    if (isTime(last.at) && Number.isInteger(last.id)) await rename(tables, last as Score, last.name);
    return insert(tables, list, score);
  });
  if (score.token) removePendingScores(list.database, score.token);
  await deleteOldLists(list);
  return placing;
}

/** Adds a result only to the recent rounds, because its top 20 is not on this computer. */
export async function addPastRound(list: ScoreList, score: NewScore): Promise<void> {
  await write(list.database, ({ history }) => addToHistory(history, list.name, score));
  await deleteOldLists(list);
}

async function insert(
  tables: Tables,
  list: ScoreList,
  { token, value, at, replay }: NewScore,
): Promise<Placing | null> {
  const others = await ranking(tables, list);
  const storedIndex = token ? others.findIndex((other) => other.token === token) : -1;
  if (storedIndex >= 0) return { score: others[storedIndex]!, place: storedIndex + 1 };
  const place = others.filter((other) => compareValues(list, other.value, value) >= 0).length + 1;
  if (place > LIST_LENGTH) return null;

  const fields = { name: '', value, at, hasReplay: Boolean(replay), ...(token && { token }) };
  const id = await tables.scores.add({ list: list.name, ...fields });
  if (replay) await tables.replays.put(replay, id);
  const surplus = others.slice(LIST_LENGTH - 1);
  const ids = surplus.map((other) => other.id);
  const replays = await tables.replays.bulkGet(ids);
  await Promise.all([tables.scores.bulkDelete(ids), tables.replays.bulkDelete(ids)]);
  const pushedOut = surplus.map((other, index) => ({ score: other, replay: replays[index] }));
  return { score: { id, ...fields }, place, pushedOut };
}

/** Takes a result out of its list and its history, and puts back the scores that it has pushed out. */
export function withdrawScore(
  list: ScoreList,
  token: string,
  pushedOut: Placing['pushedOut'] = [],
): Promise<void> {
  return write(list.database, async (tables) => {
    await removeFromHistory(tables.history, list.name, token);
    const own = (await ranking(tables, list)).find((score) => score.token === token);
    // If the scores have been cleared meanwhile, nothing is restored.
    if (!own) return;
    await Promise.all([tables.scores.delete(own.id), tables.replays.delete(own.id)]);
    for (const { score, replay } of pushedOut) {
      await tables.scores.put(score);
      if (replay) await tables.replays.put(replay, score.id);
    }
  });
}

/** Names a score, and stores that name as the suggestion for the next one. */
export function nameScore(database: string, { id, at }: Score, text: string): Promise<void> {
  const name = clipName(text.trim());
  writeLastName(database, { name, id, at });
  // Lists show that name already, and this tab may close before the write below is done.
  announceChange(database);
  return write(database, (tables) => rename(tables, { id, at }, name));
}

/** It gives undefined if the score has no replay, or has been deleted. */
export function readScoreReplay(database: string, id: number): Promise<unknown> {
  return read(database, undefined, ({ replays }) => replays.get(id));
}

/** Clears every list, with its replays and history, the last name, and the results that wait to be sent. */
export async function clearScores(database: string): Promise<void> {
  await write(database, ({ scores, replays, history }) =>
    Promise.all([scores.clear(), replays.clear(), history.clear()]),
  );
  writeLastName(database, undefined);
  removePendingScores(database);
  for (const key of storedKeys('localStorage', unsentPrefixOf(database))) localStorage.removeItem(key);
}

async function ranking({ scores }: Tables, list: ScoreList): Promise<Score[]> {
  const records = await scores.where('list').equals(list.name).toArray();
  const last = readLastName(list.database);
  return records
    .filter(isScore)
    .map((score) => ({ ...score, name: isSame(score, last) ? last.name : clipName(score.name) }))
    .sort((one, other) => compareValues(list, other.value, one.value) || one.id - other.id);
}

async function rename({ scores }: Tables, score: Pick<Score, 'id' | 'at'>, name: string): Promise<void> {
  const record = await scores.get(score.id);
  if (isScore(record) && isSame(record, score)) await scores.put({ ...record, name });
}

/** It compares the time too, because ids begin again when a database is deleted. */
function isSame(score: Score, { id, at }: Partial<Score>): boolean {
  return score.id === id && score.at === at;
}

/** It is positive if `value` is the better one. */
export function compareValues(
  { lowestWins }: Pick<ScoreList, 'lowestWins'>,
  value: number,
  other: number,
): number {
  return lowestWins ? other - value : value - other;
}

function isScore(record: unknown): record is Score {
  return isResult(record) && typeof (record as Partial<Score>).name === 'string';
}
