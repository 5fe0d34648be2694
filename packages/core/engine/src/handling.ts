/** How a held left or right repeats, in milliseconds. With an interval of 0 the piece goes to the wall at once. */
export interface Repeat {
  readonly delay: number;
  readonly interval: number;
}

export const REPEAT_LIMITS = { delay: [50, 1000], interval: [0, 500] } as const;

/** Whether both times are whole milliseconds within the limits. Null, for no repeating, is valid too. */
export function isRepeat(repeat: Repeat | null): boolean {
  return (
    repeat === null ||
    (isWithin(repeat?.delay, REPEAT_LIMITS.delay) && isWithin(repeat.interval, REPEAT_LIMITS.interval))
  );
}

/** How many times faster a piece falls while soft drop is held. */
export type SoftDrop = number | 'instant';

export const SOFT_DROP_LIMITS = [2, 40] as const;

export function isSoftDrop(value: unknown): value is SoftDrop {
  return value === 'instant' || isWithin(value, SOFT_DROP_LIMITS);
}

function isWithin(value: unknown, [min, max]: readonly [number, number]): boolean {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}
