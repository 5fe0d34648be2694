import { RULE_SETS, type RulesName } from '@tetris-elements/engine';
import type { Presentation } from '@tetris-elements/ui/page';
import { DEFAULT_BUTTONS, DEFAULT_KEYS } from './bindings.js';
import type { Settings } from './settings.js';

/** What applies until somebody chooses otherwise. Some of it follows the rules of the round on show. */
export function defaultSettings(roundRules: RulesName, { t, theme, scale }: Presentation): Settings {
  const { ghost, repeat, softDrop } = RULE_SETS[roundRules];
  return {
    lang: t.lang,
    theme,
    scale,
    rules: 'bib',
    mode: 'marathon',
    startLevel: 1,
    opponent: 1,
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
    // Quiet, because an embedded game may well be in a classroom.
    musicVolume: 30,
    effectsVolume: 40,
    muted: false,
    cues: false,
    speech: 'full',
    hint: true,
  };
}
