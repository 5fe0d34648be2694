import type { Translator } from '@tetris-elements/i18n';

/** The names that every game's menus use. Each name serves as a button and as the heading of what it opens. */
export function menuNames({ msg }: Translator): Record<'close' | 'home' | 'rules' | 'settings', string> {
  return {
    close: msg('Close', { id: 'dialog.close', desc: 'Button that closes a dialog' }),
    home: msg('Home', { id: 'menu.home', desc: 'Button that returns to the start area' }),
    rules: msg('Rules', { id: 'menu.rules', desc: 'The rules of the game' }),
    settings: msg('Settings', { id: 'menu.settings', desc: 'The player’s settings' }),
  };
}
