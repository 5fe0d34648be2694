import {
  MODE_NAMES,
  REPEAT_LIMITS,
  RULES_NAMES,
  TOP_SPEED_LEVEL,
  type Repeat,
  type RulesName,
} from '@tetris-elements/engine';
import { DEFAULT_KEYS, KEYS_PER_ACTION, SPEECH_LEVELS, type Settings } from '@tetris-elements/protocol';
import { defaultSettings } from '@tetris-elements/protocol/default-settings';
import {
  isBoolean,
  isOneOf,
  isWholeNumber,
  type SettingChecks,
} from '@tetris-elements/store/stored-settings';
import type { Context } from '@tetris-elements/ui/context';
import { FRAME_CHECKS } from '@tetris-elements/ui/frame';

/** The settings that a page can fix through an attribute. */
export const FIXABLE = ['rules', 'mode', 'startLevel'] as const;

export const SETTING_CHECKS: SettingChecks<Settings> = {
  ...FRAME_CHECKS,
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

/**
 * What the page has fixed, else what the player has chosen, else the default.
 *
 * @param roundRules The rules of the round on show, if any; some defaults follow them.
 */
export function settingsInForce(
  fixed: Partial<Settings>,
  chosen: Partial<Settings>,
  context: Context,
  roundRules: RulesName | undefined,
): Settings {
  return {
    ...defaultSettings(roundRules ?? fixed.rules ?? chosen.rules ?? 'bib', context),
    ...chosen,
    ...fixed,
    keys: { ...DEFAULT_KEYS, ...chosen.keys },
    // The chosen language may be one that this page doesn't offer.
    lang: context.t.lang,
  };
}

export function repeatOf(settings: Settings): Repeat | null {
  return settings.repeat ? { delay: settings.repeatDelay, interval: settings.repeatInterval } : null;
}
