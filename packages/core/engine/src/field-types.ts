// The types of value that a round field can have: how each is read from a text, and how it is checked.
import { HEIGHT, type Stack } from './stack.js';

export interface FieldType<Value> {
  /** The allowed texts, in English. It completes the sentence "It takes …" in an error message. */
  readonly takes: string;
  /** Reads the trimmed text of an attribute or a form field. It gives undefined if the text is not allowed. */
  readonly read: (text: string) => Value | undefined;
  /** Checks a value that a program has passed or that was stored. */
  readonly isValid: (value: unknown) => boolean;
}

export function oneOf<Word extends string>(words: readonly Word[]): FieldType<Word> {
  return {
    takes: `one of ${words.join(', ')}`,
    read: (text) => words.find((word) => word === text.toLowerCase()),
    isValid: (value) => words.includes(value as Word),
  };
}

/** A whole number from 1 to `max`. */
export function countUpTo(max: number): FieldType<number> {
  const isValid = (value: unknown): boolean => isCount(value) && value <= max;
  return {
    takes: `a whole number from 1 to ${max}`,
    read: (text) => (/^\d+$/.test(text) && isValid(Number(text)) ? Number(text) : undefined),
    isValid,
  };
}

/** A program may also pass a number, which is the random state itself. */
export const SEED: FieldType<string> = {
  takes: 'any text',
  read: (text) => text,
  isValid: (value) => typeof value === 'string' || Number.isFinite(value),
};

/** It is written as `IOT` or as `i, o, t`. */
export function pieceLetters(limit: number): FieldType<string> {
  const isValid = (letters: unknown): boolean =>
    typeof letters === 'string' && letters.length <= limit && /^[IOTSZJL]+$/.test(letters);
  return {
    takes: `up to ${limit} of the letters I, O, T, S, Z, J and L`,
    read(text) {
      const letters = text.toUpperCase().replace(/[\s,]/g, '');
      return isValid(letters) ? letters : undefined;
    },
    isValid,
  };
}

/** How many whole numbers a list has, and how large each is. */
interface ListLimits {
  readonly shortest: number;
  readonly longest: number;
  readonly min: number;
  readonly max: number;
}

/** It is written as `10 30` or as `10, 30`. */
export function wholeNumbers({ shortest, longest, min, max }: ListLimits): FieldType<readonly number[]> {
  const isValid = (list: unknown): boolean =>
    Array.isArray(list) &&
    list.length >= shortest &&
    list.length <= longest &&
    [...(list as number[])].every((number) => Number.isInteger(number) && number >= min && number <= max);
  return {
    takes: `${shortest < longest ? 'up to ' : ''}${longest} whole numbers from ${min} to ${max}`,
    read(text) {
      // A leading zero is refused, so that `1,000` is not read as 1 and 0.
      const list = text.match(/[^\s,]+/g)?.map((word) => (/^(0|[1-9]\d*)$/.test(word) ? Number(word) : NaN));
      return isValid(list) ? list : undefined;
    },
    isValid,
  };
}

/** Commas split rows too, because an array that is assigned to an attribute becomes a text with commas. */
export const BOARD_ROWS: FieldType<Stack> = {
  takes: 'up to 20 rows of 10 cells, none full, split by / or spaces; a cell is ., X or a piece letter',
  read(text) {
    const rows = text.toUpperCase().match(/[^\s/,]+/g);
    return rows && isStartBoard(rows) ? rows : undefined;
  },
  isValid: isStartBoard,
};

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 1;
}

/** A row has ten cells, and at least one of them is empty. */
export function isRow(row: unknown): boolean {
  return typeof row === 'string' && /^[.IOTSZJLX]{10}$/.test(row) && row.includes('.');
}

function isStartBoard(rows: unknown): boolean {
  // It checks a copy, because `every` would skip the holes of a sparse array.
  return Array.isArray(rows) && rows.length <= HEIGHT && [...(rows as unknown[])].every(isRow);
}
