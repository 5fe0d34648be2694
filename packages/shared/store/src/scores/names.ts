/** It counts characters as a reader does: an emoji or a letter with its accents is one. */
const NAME_LIMIT = 24;

/** This is enough for the longest emoji, but not for a letter with hundreds of accents. */
const UNITS_PER_CHARACTER = 16;

export function clipName(text: string): string {
  const plain = text.slice(0, NAME_LIMIT * UNITS_PER_CHARACTER).replace(/\p{Cc}/gu, ' ');
  const characters = [...new Intl.Segmenter().segment(plain)].map(({ segment }) => segment);
  return characters.slice(0, NAME_LIMIT).join('');
}
