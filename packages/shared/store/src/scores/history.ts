// The most recent results of each list. These functions run inside a transaction of the game's database.
import { isResult } from '../checks.js';
import type { Table } from '../database.js';
import type { NewScore } from './types.js';

export const HISTORY_LENGTH = 30;

type HistoryTable = Table<unknown, number>;

interface HistoryRecord extends Omit<NewScore, 'replay'> {
  readonly id: number;
  readonly list: string;
}

/** Oldest first. Damaged records are left out. */
export async function recentRounds(history: HistoryTable, list: string): Promise<HistoryRecord[]> {
  return latestOf(await recordsOf(history, list));
}

/** Adds a round unless it is there already, and deletes the records that are too old or damaged. */
export async function addToHistory(
  history: HistoryTable,
  list: string,
  { token, value, at }: NewScore,
): Promise<void> {
  const records = await recordsOf(history, list);
  if (token && records.some((record) => record.token === token)) return;
  const fields = { list, value, at, ...(token && { token }) };
  records.push({ id: await history.add({ ...fields }), ...fields });
  const latest = latestOf(records);
  await history.bulkDelete(records.filter((record) => !latest.includes(record)).map(({ id }) => id));
}

export async function removeFromHistory(history: HistoryTable, list: string, token: string): Promise<void> {
  const record = (await recordsOf(history, list)).find((each) => each.token === token);
  if (record) await history.delete(record.id);
}

const VERSION_1_PREFIX = 'history:';

/** Version 1 of the database has each history among the scores, under a list name with a prefix. This moves them. */
export async function migrateHistory({
  scores,
  history,
}: Record<'scores' | 'history', HistoryTable>): Promise<void> {
  const records = (await scores.where('list').startsWith(VERSION_1_PREFIX).toArray()) as HistoryRecord[];
  for (const record of records)
    await addToHistory(history, record.list.slice(VERSION_1_PREFIX.length), record);
  await scores.bulkDelete(records.map(({ id }) => id));
}

function recordsOf(history: HistoryTable, list: string): Promise<HistoryRecord[]> {
  return history.where('list').equals(list).toArray() as Promise<HistoryRecord[]>;
}

/** It goes by the order of storing. By time, the rounds from a clock that was once set too late would stay for ever. */
function latestOf(records: readonly HistoryRecord[]): HistoryRecord[] {
  return records.filter(isResult).slice(-HISTORY_LENGTH);
}
