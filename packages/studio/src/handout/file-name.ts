import type { Lesson } from '@tetris-elements/formats';

const LONGEST_STEM = 50;

/** A name that every file system takes, such as `Week-1-scorm.zip`. */
export function fileNameOf({ label }: Lesson, ending: string): string {
  const words = label.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['tetris'];
  return [...words.join('-')].slice(0, LONGEST_STEM).join('') + ending;
}
