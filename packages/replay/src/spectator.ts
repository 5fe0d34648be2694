import { RULE_SETS, type Setup } from '@tetris-elements/engine';
import { DEFAULT_KEYS, type Settings } from '@tetris-elements/protocol';
import type { Context } from '@tetris-elements/ui/context';

/** The settings of a replay: those of the game around it, if any, but with the choices that the round was played with. */
export function spectatorSettings(
  { rules, mode, startLevel }: Setup,
  { t, theme, scale }: Context,
  ofGame: Settings | undefined,
  muted: boolean,
): Settings {
  const { ghost, repeat } = RULE_SETS[rules];
  const settings: Settings = ofGame ?? {
    lang: t.lang,
    theme,
    scale,
    rules,
    mode,
    startLevel,
    ghost,
    marks: theme === 'contrast',
    repeat: true,
    repeatDelay: repeat.delay,
    repeatInterval: repeat.interval,
    keys: DEFAULT_KEYS,
    musicVolume: 20,
    effectsVolume: 35,
    muted,
    cues: false,
    speech: 'brief',
    hint: false,
  };
  return { ...settings, rules, mode, startLevel, hint: false };
}
