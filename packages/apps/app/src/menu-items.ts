import type { TemplateResult } from 'lit';
import type { Coordinator } from '@tetris-elements/protocol';
import { actionNames } from '@tetris-elements/tetris-ui/names';
import type { DialogController } from '@tetris-elements/ui/dialogs';
import { menuNames, type MenuItem } from '@tetris-elements/ui/widgets';
import { loadDialog, rulesDialog, settingsDialog } from './dialogs.js';
import { offers } from './offer.js';

/** The items of the start menu. `watchFile` opens a replay dialog in which the player can choose a file. */
export function startItems(
  app: Coordinator,
  dialogs: DialogController,
  { start, watchFile }: Record<'start' | 'watchFile', () => void>,
): MenuItem[] {
  const names = actionNames(app.context.t);
  const showSaves = (): TemplateResult => loadDialog(app.context.t, dialogs.close, watchFile);
  const load = { name: 'load', label: names.load, choose: () => dialogs.open(showSaves) };
  return [
    { name: 'start', label: names.start, choose: start },
    ...(offers(app.state, 'save') ? [load] : []),
    ...dialogItems(app, dialogs),
  ];
}

/** Both the start menu and the pause menu have these items. */
export function dialogItems(app: Coordinator, dialogs: DialogController): MenuItem[] {
  const item = (name: 'settings' | 'rules', dialog: typeof rulesDialog): MenuItem => ({
    name,
    label: menuNames(app.context.t)[name],
    choose: () => dialogs.open(() => dialog(app.context.t, dialogs.close)),
  });
  const rules = item('rules', rulesDialog);
  return offers(app.state, 'settings') ? [item('settings', settingsDialog), rules] : [rules];
}
