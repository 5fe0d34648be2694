import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { menuNames } from '@tetris-elements/ui/widgets';
import { SETTINGS_PARTS } from './exported-parts.js';

/** The caller imports the package of `<tetris-settings>`. */
export function settingsDialog(t: Translator, close: () => void): TemplateResult {
  const content = html`<tetris-settings exportparts=${SETTINGS_PARTS}></tetris-settings>`;
  return plainDialog(t, { kind: 'wide', heading: menuNames(t).settings, close, content });
}
