/** In characters as a reader counts them: an emoji or a letter with its accents is one. */
export const NAME_LIMIT = 24;

/** Room for the longest emoji, but not for a tower of accents. */
const UNITS_PER_CHARACTER = 16;

export function clipName(text: string): string {
  const plain = text.slice(0, NAME_LIMIT * UNITS_PER_CHARACTER).replace(/\p{Cc}/gu, ' ');
  // Firefox before 125 has no segmenter, and counts code points.
  const characters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(plain), ({ segment }) => segment)
    : [...plain];
  return characters.slice(0, NAME_LIMIT).join('');
}

/** The name that was typed last, and the score that it was typed for. */
export interface LastName {
  readonly name: string;
  readonly id?: number;
  readonly at?: number;
}

// It lives in `localStorage`, which is written at once: a tab that closes takes open transactions with it.
const keyOf = (database: string): string => `${database}/name`;

export function readLastName(database: string): LastName {
  try {
    const { name, id, at } = JSON.parse(localStorage.getItem(keyOf(database))!) as LastName;
    return { name: clipName(name), id, at };
  } catch {
    return { name: '' };
  }
}

/** Null forgets it. */
export function writeLastName(database: string, last: LastName | null): void {
  try {
    if (last) localStorage.setItem(keyOf(database), JSON.stringify(last));
    else localStorage.removeItem(keyOf(database));
  } catch {
    // The name still reaches its score in the database; it is only not offered next time.
  }
}
