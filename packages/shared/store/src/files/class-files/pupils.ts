import { oneLine } from '../names.js';
import type { FilePlace } from './types.js';

/**
 * Moodle names a pupil's folder like `Anna Müller_7_assignsubmission_file`. In a download without folders,
 * that stands before the name of each file.
 */
const MOODLE_PREFIX = /^([^_]+)(?:_(\d+))?_assignsubmission_[a-z\d]+(?:_|$)/;

/** The pupil whom Moodle names in a path. The outermost name counts, since a pupil chooses those inside it. */
export function moodleSubmissionOf(path: string): { pupil: string; participant?: number } | undefined {
  for (const part of path.split('/')) {
    const [, pupil, number] = MOODLE_PREFIX.exec(part) ?? [];
    if (pupil) return { pupil: oneLine(pupil), ...(number && { participant: Number(number) }) };
  }
  return undefined;
}

/** The number of folders and zips at the start of the paths that are the same in all of them. */
export function sharedDepth(paths: readonly (readonly string[])[]): number {
  const [first = []] = paths;
  const isShared = (depth: number): boolean =>
    paths.every((parts) => depth < parts.length - 1 && parts[depth] === first[depth]);
  return Math.max(
    0,
    first.findIndex((_, depth) => !isShared(depth)),
  );
}

/** `parts` is a path, of which the first `shared` are the same for the whole class. */
export function placeOf(parts: readonly string[], shared: number): FilePlace {
  const path = parts.join('/');
  const last = parts.at(-1) ?? '';
  const folder = shared < parts.length - 1 && oneLine(parts[shared]!.replace(/\.zip$/i, ''));
  return {
    path,
    name: last.replace(MOODLE_PREFIX, '') || last,
    ...(moodleSubmissionOf(path) ?? (folder && { pupil: folder })),
  };
}
