import { downloadJson, fileStem } from '@tetris-elements/store/files';
import {
  HAND_IN_FILE_LIMIT,
  readReplay,
  writeHandIn,
  type HandIn,
  type TaskResult,
} from '@tetris-elements/formats';
import type { Progress } from '../progress/progress.js';

/** With the rest of a file's name, two words of this many characters fit every file system. */
const LONGEST_WORD = 28;

/** Downloads the pupil's results as a file. Returns its name, and the indexes of the tasks that did not fit in whole. */
export function downloadHandIn(pupil: string, progress: Progress): { fileName: string; shortened: number[] } {
  const { label, name } = progress.lesson;
  const words = ['tetris', label || name, pupil].map((text) => fileStem(text, LONGEST_WORD)).filter(Boolean);
  const fileName = `${words.join('-')}.json`;
  const { handIn, shortened } = withinLimit(makeHandIn(pupil, progress));
  downloadJson(fileName, handIn);
  return { fileName, shortened };
}

export function makeHandIn(pupil: string, progress: Progress): HandIn {
  const work = progress.recordHandIn(pupil);
  const results = progress.results.map((result) => {
    const replay = readReplay(result.replay);
    const draft = result.draft && { text: result.draft.text, changedAt: result.draft.changedAt };
    return { ...result, replay: replay.ok ? replay.value : null, ...(draft && { draft }) };
  });
  return writeHandIn({ pupil, work, lesson: progress.lesson, handedInAt: new Date().toISOString(), results });
}

/**
 * Leaves out texts and replays until the file can be read again. First go the drafts that repeat their answer, then
 * whatever proves no solution, and of each sort the largest first.
 */
export function withinLimit(whole: HandIn): { handIn: HandIn; shortened: number[] } {
  const results = [...whole.results];
  const shortened = new Set<number>();
  // The file ends with a line break.
  let excess = bytesOf(whole) + 1 - HAND_IN_FILE_LIMIT;
  const parts = results.flatMap((result, index) =>
    (['draft', 'answer', 'replay'] as const)
      .filter((field) => excess > 0 && result[field])
      .map((field) => ({ index, field, priority: priorityOf(result, field), bytes: bytesOf(result[field]) })),
  );
  for (const { index, field, priority, bytes } of parts.sort(
    (a, b) => a.priority - b.priority || b.bytes - a.bytes,
  )) {
    if (excess <= 0) break;
    results[index] = { ...results[index]!, [field]: field === 'replay' ? null : undefined };
    excess -= bytes - 'null'.length;
    if (priority) shortened.add(index);
  }
  return { handIn: { ...whole, results }, shortened: [...shortened].sort((a, b) => a - b) };
}

function priorityOf({ solved, answer, draft }: TaskResult, field: 'draft' | 'answer' | 'replay'): number {
  if (field === 'draft') return draft!.text === answer ? 0 : 1;
  return solved ? 2 : 1;
}

function bytesOf(value: unknown): number {
  return new Blob([JSON.stringify(value)]).size;
}
