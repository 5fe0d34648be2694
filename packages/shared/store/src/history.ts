import { isResult } from './checks.js';
import { read, type Tables } from './database.js';
import type { ScoreList } from './scores.js';
import type { NewScore } from './unfiled-scores.js';

// A history lies in the table of the scores, under a list name of its own. So the database needs no upgrade, a tab
// that knows no history never meets one, and when such a tab clears the scores, it clears the history too.

export const HISTORY_LENGTH = 30;

/** A round in a list's history, whether or not it has entered the list. */
export interface PastRound {
  /** Points or milliseconds. */
  readonly value: number;
  /** Milliseconds since 1970. */
  readonly at: number;
}

interface HistoryRecord extends PastRound {
  readonly id: number;
  readonly token?: string;
}

const historyName = (list: ScoreList): string => `history:${list.name}`;

/** Oldest first. Damaged records are left out. */
export function readHistory(list: ScoreList): Promise<PastRound[]> {
  return read(list.database, [], async (tables) =>
    latestOf(await recordsOf(tables, list)).map(({ value, at }) => ({ value, at })),
  );
}

/** Adds a round unless it is there already, and drops what is too old or damaged. */
export async function extendHistory(
  tables: Tables,
  list: ScoreList,
  { token, value, at }: NewScore,
): Promise<void> {
  const records = await recordsOf(tables, list);
  if (token && records.some((record) => record.token === token)) return;
  const fields = { value, at, ...(token && { token }) };
  const id = await tables.scores.add({ list: historyName(list), ...fields });
  records.push({ id, ...fields });
  const kept = latestOf(records);
  const dropped = records.filter((record) => !kept.includes(record));
  await tables.scores.bulkDelete(dropped.map((record) => record.id));
}

export async function removeFromHistory(tables: Tables, list: ScoreList, token: string): Promise<void> {
  const record = (await recordsOf(tables, list)).find((each) => each.token === token);
  if (record) await tables.scores.delete(record.id);
}

function recordsOf({ scores }: Tables, list: ScoreList): Promise<HistoryRecord[]> {
  return scores.where('list').equals(historyName(list)).toArray() as Promise<HistoryRecord[]>;
}

/** In the order of filing, not by time: rounds from a clock that was once set too late would stay for ever. */
function latestOf(records: readonly HistoryRecord[]): HistoryRecord[] {
  return records.filter(isResult).slice(-HISTORY_LENGTH);
}
