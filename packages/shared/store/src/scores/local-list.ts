import { LocalEntry } from './local-entry.js';
import { clearScores, readScoreReplay, readScores } from './scores.js';
import type { ScoreList, TopList } from './types.js';

/** A top 20 in this computer's database. */
export function localList(local: ScoreList): TopList {
  return {
    local,
    key: local.name,
    get latest() {
      return LocalEntry.latestIn(local);
    },
    read: () => readScores(local),
    readReplay: ({ id }) => readScoreReplay(local.database, id),
    enter: (value, replay) => new LocalEntry(local, value, replay),
    clear: () => clearScores(local.database),
  };
}
