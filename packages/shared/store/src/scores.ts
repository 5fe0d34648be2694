import { announceChange } from './changes.js';
import { isResult, isTime } from './checks.js';
import { read, write, type Tables } from './database.js';
import { extendHistory, removeFromHistory } from './history.js';
import { readLastName, writeLastName } from './last-name.js';
import { clipName } from './names.js';
import { dropNotes, notesOfOtherPages, type NewScore } from './unfiled-scores.js';

const LIST_LENGTH = 20;

/** Which list of which database. */
export interface ScoreList {
  readonly database: string;
  readonly name: string;
  /** For times. */
  readonly lowestWins?: boolean;
  /** Whether the most recent results are kept as well, however good they are. */
  readonly keepsHistory?: boolean;
}

export interface Score {
  readonly id: number;
  readonly name: string;
  /** Points or milliseconds. */
  readonly value: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly hasReplay: boolean;
  readonly token?: string;
}

export interface Placing {
  readonly score: Score;
  /** Counted from 1. */
  readonly place: number;
  /** What the score has pushed off the end of the list, for `withdrawScore`. */
  readonly pushedOut?: readonly { readonly score: Score; readonly replay: unknown }[];
}

/** Best first; of two equal results the earlier. Damaged records are left out. */
export async function readScores(list: ScoreList): Promise<Score[]> {
  // One that cannot be filed now waits for the next visit.
  for (const note of notesOfOtherPages(list.database)) {
    await addScore(note.list, note.score).catch(() => undefined);
  }
  return read(list.database, [], async (tables) => (await ranking(tables, list)).slice(0, LIST_LENGTH));
}

/** The first score of each of a database's lists, where it has one. */
export function readBests(database: string, lists: readonly ScoreList[]): Promise<(Score | undefined)[]> {
  return read(database, [], (tables) =>
    Promise.all(lists.map(async (list) => (await ranking(tables, list))[0])),
  );
}

/** Enters a result, without a name. Null if it isn't good enough. */
export async function addScore(list: ScoreList, score: NewScore): Promise<Placing | null> {
  const placing = await enter(list, score);
  if (score.token) dropNotes(list.database, score.token);
  return placing;
}

function enter(list: ScoreList, score: NewScore): Promise<Placing | null> {
  const { token, value, at, replay } = score;
  return write(list.database, async (tables) => {
    if (list.keepsHistory) await extendHistory(tables, list, score);
    const last = readLastName(list.database);
    // In case the tab closed before that name had reached its own score.
    if (isTime(last.at) && Number.isInteger(last.id)) await rename(tables, last as Score, last.name);
    const others = await ranking(tables, list);
    const filed = token ? others.findIndex((other) => other.token === token) : -1;
    if (filed >= 0) return { score: others[filed]!, place: filed + 1 };
    const place = others.filter((other) => lead(list, other.value, value) >= 0).length + 1;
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
  });
}

/** Takes a result out of its list and its history, and puts back the scores that it has pushed out. */
export function withdrawScore(
  list: ScoreList,
  token: string,
  pushedOut: Placing['pushedOut'] = [],
): Promise<void> {
  return write(list.database, async (tables) => {
    await removeFromHistory(tables, list, token);
    const own = (await ranking(tables, list)).find((score) => score.token === token);
    // If the scores have been cleared meanwhile, nothing comes back.
    if (!own) return;
    await Promise.all([tables.scores.delete(own.id), tables.replays.delete(own.id)]);
    for (const { score, replay } of pushedOut) {
      await tables.scores.put(score);
      if (replay) await tables.replays.put(replay, score.id);
    }
  });
}

/** Names a score, and offers that name for the next one. */
export function nameScore(database: string, { id, at }: Score, text: string): Promise<void> {
  const name = clipName(text.trim());
  writeLastName(database, { name, id, at });
  // Lists show that name already, and this tab may close before the write below is done.
  announceChange(database);
  return write(database, (tables) => rename(tables, { id, at }, name));
}

/** Undefined if the score has none, or has gone. */
export function readScoreReplay(database: string, id: number): Promise<unknown> {
  return read(database, undefined, ({ replays }) => replays.get(id));
}

/** Clears every list, with its replays and history, and the last name. */
export async function clearScores(database: string): Promise<void> {
  await write(database, ({ scores, replays }) => Promise.all([scores.clear(), replays.clear()]));
  writeLastName(database, null);
  dropNotes(database);
}

async function ranking({ scores }: Tables, list: ScoreList): Promise<Score[]> {
  const records = await scores.where('list').equals(list.name).toArray();
  const last = readLastName(list.database);
  return records
    .filter(isScore)
    .map((score) => ({ ...score, name: isSame(score, last) ? last.name : clipName(score.name) }))
    .sort((one, other) => lead(list, other.value, one.value) || one.id - other.id);
}

async function rename({ scores }: Tables, score: Pick<Score, 'id' | 'at'>, name: string): Promise<void> {
  const record = await scores.get(score.id);
  if (isScore(record) && isSame(record, score)) await scores.put({ ...record, name });
}

/** The time too, because ids begin again when a database is deleted. */
function isSame(score: Score, { id, at }: Partial<Score>): boolean {
  return score.id === id && score.at === at;
}

/** Positive if `value` is the better one. */
function lead({ lowestWins }: ScoreList, value: number, other: number): number {
  return lowestWins ? other - value : value - other;
}

function isScore(record: unknown): record is Score {
  return isResult(record) && typeof (record as Partial<Score>).name === 'string';
}
