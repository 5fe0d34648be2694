import { downloadJson, fileStem } from '@tetris-elements/files';
import { readReplay, writeHandIn, type Lesson } from '@tetris-elements/formats';
import type { Progress } from './progress.js';

/** With the rest of a file's name, two words of this many characters fit every file system. */
const LONGEST_WORD = 28;

/** Hands the pupil their results as a file, and gives its name. */
export function handIn(pupil: string, lesson: Lesson, progress: Progress): string {
  const work = progress.noteHandIn(pupil);
  const results = progress.results.map((result) => {
    const replay = readReplay(result.replay);
    return { ...result, replay: replay.ok ? replay.value : null };
  });
  const words = ['tetris', lesson.label || lesson.name, pupil]
    .map((text) => fileStem(text, LONGEST_WORD))
    .filter(Boolean);
  const fileName = `${words.join('-')}.json`;
  downloadJson(fileName, writeHandIn({ pupil, work, lesson, handedInAt: new Date().toISOString(), results }));
  return fileName;
}
