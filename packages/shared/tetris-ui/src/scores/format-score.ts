import { isRace, MODES, type ModeName } from '@tetris-elements/engine';
import { formatDuration, type Translator } from '@tetris-elements/i18n';
import { opponentName } from '../names/opponent-names.js';

/** The value of a mode's list as the player reads it: a time with hundredths, the level that was beaten, or points. */
export function formatScore(mode: ModeName, value: number, t: Translator): string {
  if (MODES[mode].match) return opponentName(value, t);
  return isRace(mode) ? formatDuration(value, t.locale) : t.number(value);
}
