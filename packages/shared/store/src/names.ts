/** In characters as a reader counts them: an emoji or a letter with its accents is one. */
const NAME_LIMIT = 24;

/** Room for the longest emoji, but not for a tower of accents. */
const UNITS_PER_CHARACTER = 16;

export function clipName(text: string): string {
  const plain = text.slice(0, NAME_LIMIT * UNITS_PER_CHARACTER).replace(/\p{Cc}/gu, ' ');
  // Firefox before 125 has no segmenter, and counts code points.
  const characters = Intl.Segmenter
    ? [...new Intl.Segmenter().segment(plain)].map(({ segment }) => segment)
    : [...plain];
  return characters.slice(0, NAME_LIMIT).join('');
}
