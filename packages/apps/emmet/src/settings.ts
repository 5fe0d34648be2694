import type { Translator } from '@tetris-elements/i18n';
import { isBoolean, type SettingChecks } from '@tetris-elements/store';
import { COMMON_CHECKS } from '@tetris-elements/ui/element';
import type { CommonSettings } from '@tetris-elements/ui/page';
import { switchRow, type Configure, type Group } from '@tetris-elements/ui/settings';
import { emmetNames } from './messages.js';

export interface EmmetSettings extends CommonSettings {
  readonly screenKeyboard: boolean;
}

export const SETTING_CHECKS: SettingChecks<EmmetSettings> = { ...COMMON_CHECKS, screenKeyboard: isBoolean };

const KEYBOARD_ICON = 'M2 6h20v12H2zM7 10h.01M12 10h.01M17 10h.01M8 14h8';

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
