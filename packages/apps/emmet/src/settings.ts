import type { TemplateResult } from 'lit';
import type { CommonSettings } from '@tetris-elements/ui/page';
import { isBoolean, type SettingChecks } from '@tetris-elements/store';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { COMMON_CHECKS, type GuestElement } from '@tetris-elements/ui/guest';
import { switchRow, type Configure, type SettingsForm } from '@tetris-elements/ui/settings';
import { menuNames } from '@tetris-elements/ui/widgets';
import { names } from './names.js';
import type { Screen } from './screen.js';

export interface EmmetSettings extends CommonSettings {
  readonly screenKeyboard: boolean;
}

export const SETTING_CHECKS: SettingChecks<EmmetSettings> = { ...COMMON_CHECKS, screenKeyboard: isBoolean };

const KEYBOARD_ICON = 'M2 6h20v12H2zM7 10h.01M12 10h.01M17 10h.01M8 14h8';

export function settingsDialog(
  { t, open, screenKeyboard }: Screen,
  game: GuestElement<EmmetSettings>,
  form: SettingsForm,
  configure: Configure,
): TemplateResult {
  const { msg } = t;
  const typing = {
    name: 'typing',
    heading: msg('Typing', { id: 'emmet.settings.typing', desc: 'Heading of a group of settings' }),
    icon: KEYBOARD_ICON,
    rows: switchRow({
      name: 'screen-keyboard',
      label: names(t).keyboard,
      hint: msg('Without it, a phone opens its own keyboard.', {
        id: 'emmet.settings.keyboard',
        desc: 'Explains the setting for the in-game keyboard',
      }),
      value: screenKeyboard,
      change: (value) => configure({ screenKeyboard: value }),
    }),
  };
  const content = form.render(game, [typing]);
  return plainDialog(t, { heading: menuNames(t).settings, content, close: () => open(null) });
}
