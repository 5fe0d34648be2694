import {
  HEIGHT,
  isQueue,
  isRow,
  MODE_NAMES,
  REPEAT_LIMITS,
  RULES_NAMES,
  TOP_SPEED_LEVEL,
} from '@tetris-elements/engine';
import * as v from 'valibot';

// The fields that saves and replays share. Most are made from `custom`, which keeps the download small.

export const flag = oneOf([true, false]);
export const count = whole(0);
export const randomState = whole(0, 2 ** 32 - 1);

export function oneOf<const T>(values: readonly T[]) {
  return v.custom<T>((value) => values.includes(value as T));
}

export function whole(min: number, max = Number.MAX_SAFE_INTEGER) {
  return v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  );
}

export function text(isValid: (text: string) => boolean = () => true) {
  return v.custom<string>((value) => typeof value === 'string' && isValid(value));
}

/** The length comes first, as a list can claim to be of any length. */
export function list<T>(isItem: (item: T) => boolean, limit: number) {
  return v.custom<T[]>((items) => Array.isArray(items) && items.length <= limit && [...items].every(isItem));
}

export const repeat = v.nullable(
  v.object({ delay: whole(...REPEAT_LIMITS.delay), interval: whole(...REPEAT_LIMITS.interval) }),
);

export const setup = v.object({
  rules: oneOf(RULES_NAMES),
  mode: oneOf(MODE_NAMES),
  startLevel: whole(1, TOP_SPEED_LEVEL),
  seed: randomState,
  queue: text(isQueue),
  startBoard: list(isRow, HEIGHT),
  goalLines: v.nullable(whole(1)),
  pieceLimit: v.nullable(whole(1)),
  repeat,
  ranked: flag,
});
