import { isTime } from './checks.js';
import { read, write } from './game-database.js';

export interface Save {
  readonly id: number;
  /** Milliseconds since 1970, or null if the record is damaged there. */
  readonly savedAt: number | null;
  /** It is not checked here. The game validates it. */
  readonly round: unknown;
}

export interface SavePage {
  readonly saves: readonly Save[];
  /** How many newer saves come before this page. */
  readonly offset: number;
  readonly total: number;
}

interface SaveOptions {
  /** Once it has aborted, the player has been told that the save failed, so the save must not stay stored. */
  readonly signal?: AbortSignal;
  readonly savedAt?: number;
}

export async function addSave(
  database: string,
  round: unknown,
  { signal, savedAt = Date.now() }: SaveOptions = {},
): Promise<void> {
  const id = await write(database, async ({ saves }) => {
    const added = await saves.add({ savedAt, round });
    signal?.throwIfAborted();
    return added;
  });
  // A commit that has begun cannot be stopped.
  if (signal?.aborted) await deleteSave(database, id);
  signal?.throwIfAborted();
}

export function deleteSave(database: string, id: number): Promise<void> {
  return write(database, ({ saves }) => saves.delete(id));
}

/**
 * Gives the newest first, by the order of saving, because a computer's clock can be wrong.
 * Past the end it gives the last page.
 *
 * @param accepts Which rounds count. Without it only the page itself is read.
 */
export function readSaves(
  database: string,
  wantedOffset: number,
  size: number,
  accepts?: (round: unknown) => boolean,
): Promise<SavePage> {
  return read<SavePage>(database, { saves: [], offset: 0, total: 0 }, async ({ saves }) => {
    const counted = accepts ? saves.filter((record) => accepts(Object(record).round)) : saves.toCollection();
    const ids = (await counted.primaryKeys()).reverse();
    const offset = Math.max(0, Math.min(wantedOffset, (Math.ceil(ids.length / size) - 1) * size));
    const page = ids.slice(offset, offset + size);
    // They are read one by one, so that a record which the browser cannot read doesn't hide the others.
    const records = await Promise.all(page.map((id) => saves.get(id).catch(() => undefined)));
    return { saves: page.map((id, index) => saveOf(id, records[index])), offset, total: ids.length };
  });
}

function saveOf(id: number, record: unknown): Save {
  const { savedAt, round } = Object(record) as Partial<Save>;
  return { id, savedAt: isTime(savedAt) ? savedAt : null, round };
}
