import { isSoftDrop, PREVIEW_LIMIT, REPEAT_LIMITS, ROUND_FIELDS, type Repeat } from '@tetris-elements/engine';
import { DEFAULT_BUTTONS, KEYS_PER_ACTION, SPEECH_LEVELS, type Settings } from '@tetris-elements/protocol';
import { isBoolean, isOneOf, isWholeNumber, type SettingChecks } from '@tetris-elements/store';
import { COMMON_CHECKS } from '@tetris-elements/ui/guest';
import { areKeyLists, areKeys, type StoredKeys } from './key-choices.js';

export type StoredChoices = Settings & Pick<StoredKeys, 'moreKeys'>;

export const SETTING_CHECKS: SettingChecks<StoredChoices> = {
  ...COMMON_CHECKS,
  rules: ROUND_FIELDS.rules.isValid,
  mode: ROUND_FIELDS.mode.isValid,
  startLevel: ROUND_FIELDS.startLevel.isValid,
  opponent: ROUND_FIELDS.opponent.isValid,
  ghost: isBoolean,
  marks: isBoolean,
  repeat: isBoolean,
  repeatDelay: isWholeNumber(...REPEAT_LIMITS.delay),
  repeatInterval: isWholeNumber(...REPEAT_LIMITS.interval),
  softDrop: isSoftDrop,
  previews: isWholeNumber(1, PREVIEW_LIMIT),
  countdown: isBoolean,
  keys: areKeys,
  moreKeys: areKeyLists,
  buttons: areButtons,
  musicVolume: isWholeNumber(0, 100),
  effectsVolume: isWholeNumber(0, 100),
  muted: isBoolean,
  cues: isBoolean,
  speech: isOneOf(SPEECH_LEVELS),
  hint: isBoolean,
};

function areButtons(buttons: unknown): boolean {
  const isBinding = ([action, numbers]: [string, unknown]): boolean =>
    Object.hasOwn(DEFAULT_BUTTONS, action) &&
    Array.isArray(numbers) &&
    numbers.length <= KEYS_PER_ACTION &&
    numbers.every(isWholeNumber(0, 16));
  return typeof buttons === 'object' && Object.entries(buttons!).every(isBinding);
}

export function repeatOf(settings: Settings): Repeat | null {
  return settings.repeat ? { delay: settings.repeatDelay, interval: settings.repeatInterval } : null;
}
