import { ROUND_DEFAULTS, RULE_SETS, type RulesName } from '@tetris-elements/engine';
import type { Presentation } from '@tetris-elements/ui/page';
import { DEFAULT_BUTTONS, DEFAULT_KEYS } from './bindings.js';
import type { Settings } from './settings.js';

/** The settings that apply until the player or the page chooses others. Some depend on the rules of the shown round. */
export function defaultSettings(roundRules: RulesName, { t, theme, scale }: Presentation): Settings {
  const { ghost, repeat, softDrop } = RULE_SETS[roundRules];
  return {
    lang: t.lang,
    theme,
    scale,
    rules: ROUND_DEFAULTS.rules,
    mode: ROUND_DEFAULTS.mode,
    startLevel: ROUND_DEFAULTS.startLevel,
    opponent: ROUND_DEFAULTS.opponent!,
    ghost,
    marks: theme === 'contrast',
    repeat: true,
    repeatDelay: repeat.delay,
    repeatInterval: repeat.interval,
    softDrop,
    previews: RULE_SETS.modern.previews,
    countdown: true,
    keys: DEFAULT_KEYS,
    buttons: DEFAULT_BUTTONS,
    // The volumes are low, because an embedded game may well be in a classroom.
    musicVolume: 30,
    effectsVolume: 40,
    muted: false,
    cues: false,
    speech: 'full',
    hint: true,
  };
}
