import { html, type TemplateResult } from 'lit';
import { isBoolean, type SettingChecks } from '@tetris-elements/store/stored-settings';
import '@tetris-elements/ui/dialog';
import { formGroup, switchRow } from '@tetris-elements/ui/form-rows';
import { FRAME_CHECKS, type Frame, type FrameSettings } from '@tetris-elements/ui/frame';
import type { Configure } from '@tetris-elements/ui/look-group';
import { menuNames } from '@tetris-elements/ui/menu-names';
import type { SettingsForm } from '@tetris-elements/ui/settings-form';
import { names } from './names.js';
import type { Screen } from './screen.js';
import './settings.de.js';

export interface EmmetSettings extends FrameSettings {
  readonly screenKeyboard: boolean;
}

export const SETTING_CHECKS: SettingChecks<EmmetSettings> = { ...FRAME_CHECKS, screenKeyboard: isBoolean };

const KEYBOARD_ICON = 'M2 6h20v12H2zM7 10h.01M12 10h.01M17 10h.01M8 14h8';

export function settingsDialog(
  { t, open, screenKeyboard }: Screen,
  frame: Frame<EmmetSettings>,
  form: SettingsForm,
  configure: Configure,
): TemplateResult {
  const { msg } = t;
  const typing = formGroup(
    'typing',
    msg('Typing', { id: 'emmet.settings.typing', desc: 'Heading of a group of settings' }),
    KEYBOARD_ICON,
    switchRow({
      name: 'screen-keyboard',
      label: names(t).keyboard,
      hint: msg('Without it, a phone opens its own keyboard.', {
        id: 'emmet.settings.keyboard',
        desc: 'Explains the setting for the in-game keyboard',
      }),
      value: screenKeyboard,
      change: (value) => configure({ screenKeyboard: value }),
    }),
  );
  return html`<tetris-dialog
    exportparts="dialog, dialog-heading, dialog-close"
    .t=${t}
    .heading=${menuNames(t).settings}
    @dismiss=${() => open(null)}
  >
    ${form.render(frame, typing)}
  </tetris-dialog>`;
}
