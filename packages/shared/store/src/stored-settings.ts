import { sharedByPage } from './shared-by-page.js';

/** For each setting, whether a value is one that it can take. */
export type SettingChecks<Settings> = { readonly [Name in keyof Settings]: (value: unknown) => boolean };

/** Sent on the window after a change, because `storage` reaches only the other tabs. */
const SETTINGS_EVENT = 'tetris-settings-stored';

/** Calls back when any game in any tab has changed a setting, until the signal aborts. */
export function watchSettings(changed: () => void, signal: AbortSignal): void {
  for (const type of ['storage', SETTINGS_EVENT]) window.addEventListener(type, changed, { signal });
}

const VERSION = 1;

/** What could not be written, by key. It lasts until the page closes. */
const unwritten = sharedByPage('unwritten-settings', new Map<string, Record<string, unknown>>());

/** The settings that a player has chosen, in `localStorage`, so that they apply at first paint. */
export class StoredSettings<Settings> {
  constructor(
    private readonly key: string,
    private readonly checks: SettingChecks<Settings>,
  ) {}

  accepts(name: string, value: unknown): boolean {
    return Object.hasOwn(this.checks, name) && (value === null || this.checks[name as keyof Settings](value));
  }

  /** A damaged value is left out, and the others still count. */
  read(): Partial<Settings> {
    const usable = Object.entries(this.readAll()).filter(
      ([name, value]) => value !== null && this.accepts(name, value),
    );
    return Object.fromEntries(usable) as Partial<Settings>;
  }

  /** Null takes a choice back. Names that only a later version knows are kept. */
  write(changes: Record<string, unknown>): void {
    const entries = Object.entries({ ...this.readAll(), ...changes }).filter(([, value]) => value !== null);
    const values = Object.fromEntries(entries);
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, values }));
      unwritten.delete(this.key);
    } catch {
      unwritten.set(this.key, structuredClone(values));
    }
    window.dispatchEvent(new Event(SETTINGS_EVENT));
  }

  /** False if changes last only until the page closes, because storage is denied or was full. */
  get kept(): boolean {
    try {
      localStorage.getItem(this.key);
      return !unwritten.has(this.key);
    } catch {
      return false;
    }
  }

  private readAll(): Record<string, unknown> {
    try {
      const values: unknown = unwritten.get(this.key) ?? JSON.parse(localStorage.getItem(this.key)!).values;
      return typeof values === 'object' ? { ...values } : {};
    } catch {
      return {};
    }
  }
}
