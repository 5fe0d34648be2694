import { readLog } from '@tetris-elements/engine';

/**
 * Many pupils find the same moves, but not at the same milliseconds. Only a round of very few inputs, such as a
 * single drop, can agree by chance.
 */
const MIN_INPUT_TIMES = 6;

/** For each replay that several pupils have handed in, all who have it. */
export function copiesAmong<Pupil>(
  pupils: readonly Pupil[],
  logsOf: (pupil: Pupil) => readonly string[],
): Pupil[][] {
  const byLog = new Map<string, Set<Pupil>>();
  for (const pupil of pupils)
    for (const log of logsOf(pupil)) byLog.set(log, (byLog.get(log) ?? new Set<Pupil>()).add(pupil));
  return [...byLog]
    .filter(([log, group]) => group.size > 1 && isLongEnough(log))
    .map(([, group]) => [...group]);
}

function isLongEnough(log: string): boolean {
  return new Set(readLog(log)!.map(({ at }) => at)).size >= MIN_INPUT_TIMES;
}
