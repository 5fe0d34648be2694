import type { Translator } from '@tetris-elements/i18n';
import { isBoolean, type SettingChecks } from '@tetris-elements/store';
import { COMMON_CHECKS } from '@tetris-elements/ui/element';
import type { CommonSettings } from '@tetris-elements/ui/page';
import { switchRow, type Configure, type Group } from '@tetris-elements/ui/settings';
import { KEYBOARD_ICON } from './icons.js';
import { emmetNames } from './messages.js';

export interface EmmetSettings extends CommonSettings {
  readonly screenKeyboard: boolean;
}

export const SETTING_CHECKS: SettingChecks<EmmetSettings> = { ...COMMON_CHECKS, screenKeyboard: isBoolean };

/** The settings that only this game has. */
export function typingGroup(t: Translator, screenKeyboard: boolean, configure: Configure): Group {
  const { msg } = t;
  return {
    name: 'typing',
    heading: msg('Typing', { id: 'emmet.settings.typing', desc: 'Heading of a group of settings' }),
    icon: KEYBOARD_ICON,
    rows: switchRow({
      name: 'screen-keyboard',
      label: emmetNames(t).keyboard,
      description: msg('Without it, a phone opens its own keyboard.', {
        id: 'emmet.settings.keyboard',
        desc: 'Explains the setting for the in-game keyboard',
      }),
      value: screenKeyboard,
      change: (value) => configure({ screenKeyboard: value }),
    }),
  };
}
