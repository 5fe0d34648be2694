import { StoredSettings } from './stored-settings.js';

interface Kept {
  readonly files: unknown[];
}

/** Where the language files that a player has loaded are kept. Every kind of game shares them. */
export function languageStore(storage: string): StoredSettings<Kept> {
  return new StoredSettings<Kept>(`tetris-elements/shared/${storage}/languages`, { files: Array.isArray });
}
