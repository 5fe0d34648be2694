import { formatDuration, type Translator } from '@tetris-elements/i18n';
import type { ScoreList } from '@tetris-elements/store';

/** A list's value as the player reads it: a time with hundredths, or points. */
export function formatScore({ lowestWins }: ScoreList, value: number, t: Translator): string {
  return lowestWins ? formatDuration(value, t.locale) : t.number(value);
}
