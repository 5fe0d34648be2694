import { isSoftDrop, PREVIEW_LIMIT, REPEAT_LIMITS, ROUND_FIELDS, type Repeat } from '@tetris-elements/engine';
import {
  DEFAULT_BUTTONS,
  DEFAULT_KEYS,
  KEYS_PER_ACTION,
  SPEECH_LEVELS,
  type KeyAction,
  type KeyBindings,
  type Settings,
} from '@tetris-elements/protocol';
import { isBoolean, isOneOf, isWholeNumber, type SettingChecks } from '@tetris-elements/store/settings';
import { COMMON_CHECKS } from '@tetris-elements/ui/element';

export const SETTING_CHECKS: SettingChecks<Settings> = {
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
  keys: areBindings(DEFAULT_KEYS, isKeyCode),
  buttons: areBindings(DEFAULT_BUTTONS, isWholeNumber(0, 16)),
  musicVolume: isWholeNumber(0, 100),
  effectsVolume: isWholeNumber(0, 100),
  muted: isBoolean,
  cues: isBoolean,
  speech: isOneOf(SPEECH_LEVELS),
  hint: isBoolean,
};

/** Makes a check for the keys or the gamepad buttons of some of the actions in `defaults`. */
function areBindings(defaults: object, isInput: (input: unknown) => boolean): (bindings: unknown) => boolean {
  const isBinding = ([action, inputs]: [string, unknown]): boolean =>
    Object.hasOwn(defaults, action) &&
    Array.isArray(inputs) &&
    inputs.length <= KEYS_PER_ACTION &&
    inputs.every(isInput);
  return (bindings) => typeof bindings === 'object' && Object.entries(bindings!).every(isBinding);
}

/** Tab cannot be bound, so that the keyboard can always leave the game. */
function isKeyCode(code: unknown): boolean {
  return typeof code === 'string' && /^(?!Tab$)\w{1,30}$/.test(code);
}

/** Stored settings may be older than these actions, and may use their keys for something else. */
const LOW_PRIORITY_ACTIONS: readonly KeyAction[] = ['rotate-180', 'undo', 'restart', 'hint'];

/** Fills in the default keys. An action of low priority loses each key that another action has. */
export function completeKeys(chosen?: Partial<KeyBindings>): KeyBindings {
  const keys = { ...DEFAULT_KEYS, ...chosen };
  const others = (Object.keys(keys) as KeyAction[]).filter(
    (action) => !LOW_PRIORITY_ACTIONS.includes(action),
  );
  const taken = others.flatMap((action) => keys[action]);
  for (const action of LOW_PRIORITY_ACTIONS)
    keys[action] = keys[action].filter((code) => !taken.includes(code));
  return keys;
}

export function repeatOf(settings: Settings): Repeat | null {
  return settings.repeat ? { delay: settings.repeatDelay, interval: settings.repeatInterval } : null;
}
