// What is stored may have been changed by any script on the site, so every value is checked as it is read.

/** Whether `Intl` can show this as a date. */
export function isTime(value: unknown): value is number {
  return typeof value === 'number' && !Number.isNaN(new Date(value).getTime());
}

/** Whether a record has a valid number of points or milliseconds, and a date. */
export function isResult(record: unknown): boolean {
  const { value, at } = Object(record) as { value: number; at: unknown };
  return Number.isFinite(value) && value > 0 && isTime(at);
}

export const isBoolean = (value: unknown): boolean => typeof value === 'boolean';

export const isOneOf =
  (choices: readonly unknown[]) =>
  (value: unknown): boolean =>
    choices.includes(value);

export const isWholeNumber =
  (min: number, max: number) =>
  (value: unknown): boolean =>
    Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
