// The items of local progress in `localStorage`. A folder is the common beginning of the names of one pupil's items.
import { readStored, storedKeys, writeStored } from '@tetris-elements/store';

export const LESSONS_FOLDER = 'tetris-elements/lessons/';

/** Sent on the window after a change, because `storage` reaches only the other tabs. */
export const PROGRESS_EVENT = 'tetris-progress-stored';

/** Sent in its place after a key press. Its `detail` is the `Pupils` of the lesson that has stored the draft. */
export const DRAFT_EVENT = 'tetris-draft-stored';

/** When storage is full, work is deleted that nobody has opened for this many milliseconds: 90 days. */
const OLD_AGE = 90 * 86_400_000;

export function getItem(name: string): Record<string, unknown> | null {
  const item = readStored('localStorage', name) as Record<string, unknown> | null;
  return [1, 2, 3].includes(item?.version as number) ? item : null;
}

/** Without fields it removes the item. Returns false if storage is denied or full. */
export function setItem(name: string, fields?: object, version = 2): boolean {
  while (!writeStored('localStorage', name, fields && { ...fields, version }))
    if (!fields || !deleteOldestWork(name)) return false;
  return true;
}

/** Sorted, as browsers list their items in no fixed order. */
export function namesIn(folder: string): string[] {
  return storedKeys('localStorage', folder)
    .map((name) => name.slice(folder.length))
    .sort();
}

/** The folders below `start` that belong to a pupil, each with the time of its last use. The latest is first. */
export function ownedFolders(start: string): { folder: string; usedAt: number }[] {
  return storedKeys('localStorage', start)
    .filter((name) => name.endsWith('/owner'))
    .map((name) => ({ folder: name.slice(0, -'owner'.length), usedAt: Number(getItem(name)?.usedAt) || 0 }))
    .sort((a, b) => b.usedAt - a.usedAt);
}

/** The first pupil's folder contains those of the others, which stay. */
export function deleteFolder(folder: string): void {
  for (const name of namesIn(folder)) if (!name.startsWith('pupil/')) setItem(folder + name);
}

export function dispatchChange(): void {
  queueMicrotask(() => window.dispatchEvent(new Event(PROGRESS_EVENT)));
}

/** It never deletes the work that this item belongs to. */
function deleteOldestWork(name: string): boolean {
  const ownFolder = name.replace(/(owner|current|(task|work)\/[^/]+)$/, '');
  const oldest = ownedFolders(LESSONS_FOLDER).findLast(
    ({ folder, usedAt }) => folder !== ownFolder && usedAt && usedAt < Date.now() - OLD_AGE,
  );
  if (oldest) deleteFolder(oldest.folder);
  return !!oldest && !getItem(`${oldest.folder}owner`);
}
