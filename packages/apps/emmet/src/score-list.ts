import { databaseName, localList, type TopList } from '@tetris-elements/store';
import type { Task } from './tasks.js';

/** Each list of tasks has a top 20 of its own, as the scores of two lists cannot be compared. */
export function scoreListOf(storage: string, tasks: readonly Task[]): TopList {
  const name = fingerprint(tasks.map((task) => task.abbreviation).join('\n'));
  return localList({ database: databaseName('emmet', storage), name });
}

/** FNV-1a. The platform's digests are missing on a page without HTTPS. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(16);
}
