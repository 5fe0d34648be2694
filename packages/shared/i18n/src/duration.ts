import type { Translator } from './translator.js';

/** `4:07`, `1:04:07`, or, given a locale for the decimal sign, with hundredths: `4:07,25`. */
export function formatDuration(milliseconds: number, locale?: string): string {
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const hoursAndMinutes = hours ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
  const time = `${hoursAndMinutes}:${twoDigits(seconds % 60)}`;
  if (!locale) return time;
  const separator = new Intl.NumberFormat(locale).formatToParts(0.5).find((part) => part.type === 'decimal');
  return time + separator!.value + twoDigits(Math.floor(milliseconds / 10) % 100);
}

/** Gives a duration in words, because a screen reader takes `1:05` for a time of day. */
export function durationText(milliseconds: number, { locale }: Translator): string {
  const count = (value: number, unit: string): string =>
    value.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const rest = count(seconds % 60, 'second');
  return minutes ? `${count(minutes, 'minute')} ${rest}` : rest;
}
