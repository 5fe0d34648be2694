import { write } from '../game-database.js';
import type { ScoreList } from './types.js';

/** Each day or week brings a new list whose name has such a prefix. */
const DATED_PREFIX = /^(daily|weekly)\//;

/** How many daily lists are kept, and how many weekly ones. */
const DATED_LIST_LIMIT = 30;

/**
 * After a round in a daily or weekly list, deletes the lists of that kind that were played longest ago. It goes by
 * the order of storing, so a wrong clock does no harm. It never rejects, because the next round tries again.
 */
export async function deleteOldLists({ database, name }: ScoreList): Promise<void> {
  const prefix = DATED_PREFIX.exec(name)?.[0];
  if (!prefix) return;
  await write(database, async ({ scores, replays, history }) => {
    const rounds = (await history.where('list').startsWith(prefix).toArray()) as {
      id: number;
      list: string;
    }[];
    const latestFirst = new Set(rounds.sort((one, other) => other.id - one.id).map(({ list }) => list));
    const old = [...latestFirst].slice(DATED_LIST_LIMIT);
    const ids = await scores.where('list').anyOf(old).primaryKeys();
    await scores.bulkDelete(ids);
    await replays.bulkDelete(ids);
    await history.where('list').anyOf(old).delete();
  }).catch(() => undefined);
}
