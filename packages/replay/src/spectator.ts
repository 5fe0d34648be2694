import type { Setup } from '@tetris-elements/engine';
import type { Presentation } from '@tetris-elements/page';
import type { Settings } from '@tetris-elements/protocol';
import { defaultSettings } from '@tetris-elements/protocol/coordinating';

/** The settings of a replay: those of the game around it, if any, but with the choices that the round was played with. */
export function spectatorSettings(
  { rules, mode, startLevel, opponent }: Setup,
  context: Presentation,
  ofGame: Settings | undefined,
  muted: boolean,
): Settings {
  const settings = ofGame ?? { ...defaultSettings(rules, context), muted, speech: 'brief' };
  return { ...settings, rules, mode, startLevel, opponent: opponent ?? settings.opponent, hint: false };
}
