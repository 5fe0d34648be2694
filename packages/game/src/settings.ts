import {
  MODE_NAMES,
  REPEAT_LIMITS,
  RULES_NAMES,
  TOP_SPEED_LEVEL,
  type Repeat,
} from '@tetris-elements/engine';
import { DEFAULT_KEYS, KEYS_PER_ACTION, SPEECH_LEVELS, type Settings } from '@tetris-elements/protocol';
import { isBoolean, isOneOf, isWholeNumber, type SettingChecks } from '@tetris-elements/store';
import { COMMON_CHECKS } from '@tetris-elements/ui/guest';

export const SETTING_CHECKS: SettingChecks<Settings> = {
  ...COMMON_CHECKS,
  rules: isOneOf(RULES_NAMES),
  mode: isOneOf(MODE_NAMES),
  startLevel: isWholeNumber(1, TOP_SPEED_LEVEL),
  ghost: isBoolean,
  marks: isBoolean,
  repeat: isBoolean,
  repeatDelay: isWholeNumber(...REPEAT_LIMITS.delay),
  repeatInterval: isWholeNumber(...REPEAT_LIMITS.interval),
  keys: (keys) =>
    typeof keys === 'object' &&
    Object.entries(keys!).every(
      ([action, codes]) => Object.hasOwn(DEFAULT_KEYS, action) && areKeyCodes(codes),
    ),
  musicVolume: isWholeNumber(0, 100),
  effectsVolume: isWholeNumber(0, 100),
  muted: isBoolean,
  cues: isBoolean,
  speech: isOneOf(SPEECH_LEVELS),
  hint: isBoolean,
};

function areKeyCodes(codes: unknown): boolean {
  // Tab stays the way out of the game.
  const isCode = (code: unknown): boolean => typeof code === 'string' && /^(?!Tab$)\w{1,30}$/.test(code);
  return Array.isArray(codes) && codes.length <= KEYS_PER_ACTION && codes.every(isCode);
}

export function repeatOf(settings: Settings): Repeat | null {
  return settings.repeat ? { delay: settings.repeatDelay, interval: settings.repeatInterval } : null;
}
