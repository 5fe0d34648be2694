import { readLog } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';

/**
 * Many pupils find the same moves, but not at the same milliseconds. Only a round of very few inputs, such as a
 * single drop, can agree by chance.
 */
const TELLING_MOMENTS = 6;

/** For each replay that was handed in under several names, all who have it. */
export function copiesAmong<Holder extends { readonly nameKey: string }>(
  holders: readonly Holder[],
  replayOf: (holder: Holder) => Replay | undefined,
): Holder[][] {
  const byLog = new Map<string, Holder[]>();
  for (const holder of holders) {
    const log = replayOf(holder)?.log;
    if (!log) continue;
    if (!byLog.has(log)) byLog.set(log, []);
    byLog.get(log)!.push(holder);
  }
  return [...byLog]
    .filter(([log, group]) => group.some(({ nameKey }) => nameKey !== group[0]!.nameKey) && isTelling(log))
    .map(([, group]) => group);
}

function isTelling(log: string): boolean {
  return new Set(readLog(log)!.map(({ at }) => at)).size >= TELLING_MOMENTS;
}
