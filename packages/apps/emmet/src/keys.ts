import { compareStrings } from '@tetris-elements/store/files';
import { tagNameOf } from './markup.js';
import type { Task } from './tasks.js';

/** The symbols above the middle keys, and those below. Together they are all that Emmet's syntax has. */
export const UPPER_SYMBOLS = [...'>+^*()#.[]="{}$@'];
export const LOWER_SYMBOLS = [..."-_:/!'\\"];

/** The second level, for an answer that takes another way than the task's. */
export const LETTERS = [...'abcdefghijklmnopqrstuvwxyzäöü1234567890'];

/** A word such as `h1`, a number, or any other character with its combining marks, as in an emoji. */
const WORD = /\p{L}[\p{L}\p{M}\p{N}]*|\p{N}+|\S(?:\p{M}|\p{Emoji_Modifier}|\u200d\S)*/gu;

const alphabet = new Intl.Collator('en', { numeric: true });

/** The middle keys: all that a task needs beside the symbols. Their order is the alphabet's, not the answer's. */
export function wordsFor({ abbreviation, sample }: Task): string[] {
  // With the tags that the abbreviation only implies, so that a player can spell them out.
  const tags = sample.fragments.filter(({ kind }) => kind === 'start').map(tagNameOf);
  const words = new Set([abbreviation, ...new Set(tags)].join(' ').match(WORD));
  for (const symbol of [...UPPER_SYMBOLS, ...LOWER_SYMBOLS]) words.delete(symbol);
  return [...words].sort((a, b) => alphabet.compare(a, b) || compareStrings(a, b));
}
