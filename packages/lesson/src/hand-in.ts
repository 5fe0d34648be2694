import { downloadJson } from '@tetris-elements/files';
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
  const words = ['tetris', lesson.label || lesson.name, pupil].map(safeWord).filter(Boolean);
  const fileName = `${words.join('-')}.json`;
  downloadJson(fileName, writeHandIn({ pupil, lesson, handedInAt: new Date().toISOString(), results }));
  return fileName;
}

function safeWord(text: string): string {
  const plain = text.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? '';
  return [...plain].slice(0, LONGEST_WORD).join('');
}
