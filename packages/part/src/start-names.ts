import type { Translator } from '@tetris-elements/i18n';
import './start-names.de.js';

// The two ways into a round. They stand apart from the other names because the start area needs no others.

export function startName({ msg }: Translator): string {
  return msg('Start', { id: 'action.start', desc: 'Button that starts a round' });
}

export function loadName({ msg }: Translator): string {
  return msg('Load game', { id: 'saves.open', desc: 'Opens the list of saves, and is its heading' });
}
