import { downloadJson, fileStem } from '@tetris-elements/files';
import { readReplay, writeHandIn, type Lesson } from '@tetris-elements/formats';
import type { Progress } from './progress.js';

/** With the rest of a file's name, two words of this many characters fit every file system. */
const LONGEST_WORD = 28;

/** Hands the pupil their results as a file, and gives its name. */
export function handIn(pupil: string, lesson: Lesson, progress: Progress): string {
  const results = progress.keys.map((task, index) => {
    const record = progress.recordAt(index);
    const replay = readReplay(record.replay);
    return { task, ...record, replay: replay.ok ? replay.value : null };
  });
  const words = ['tetris', lesson.label || lesson.name, pupil]
    .map((text) => fileStem(text, LONGEST_WORD))
    .filter(Boolean);
  const fileName = `${words.join('-')}.json`;
  downloadJson(fileName, writeHandIn({ pupil, lesson, handedInAt: new Date().toISOString(), results }));
  return fileName;
}
