import { downloadJson, fileStem } from '@tetris-elements/store/files';
import { readReplay, writeHandIn, type HandIn } from '@tetris-elements/formats';
import type { Progress } from '../progress/progress.js';

/** With the rest of a file's name, two words of this many characters fit every file system. */
const LONGEST_WORD = 28;

/** Downloads the pupil's results as a file, and returns its name. */
export function downloadHandIn(pupil: string, progress: Progress): string {
  const { label, name } = progress.lesson;
  const words = ['tetris', label || name, pupil].map((text) => fileStem(text, LONGEST_WORD)).filter(Boolean);
  const fileName = `${words.join('-')}.json`;
  downloadJson(fileName, makeHandIn(pupil, progress));
  return fileName;
}

export function makeHandIn(pupil: string, progress: Progress): HandIn {
  const work = progress.recordHandIn(pupil);
  const results = progress.results.map((result) => {
    const replay = readReplay(result.replay);
    return { ...result, replay: replay.ok ? replay.value : null };
  });
  return writeHandIn({ pupil, work, lesson: progress.lesson, handedInAt: new Date().toISOString(), results });
}
