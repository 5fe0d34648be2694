import { sharedByPage } from '../shared-by-page.js';
import { readStored, writeStored } from '../web-storage.js';

/** For each setting, whether a value is one that it can take. */
export type SettingChecks<Settings> = { readonly [Name in keyof Settings]: (value: unknown) => boolean };

type Values = Record<string, unknown>;

/** It is sent on the window after a change, because the `storage` event reaches only the other tabs. */
const SETTINGS_EVENT = 'tetris-settings-stored';

/** Calls back when any game in any tab has changed a setting, until the signal aborts. */
export function watchSettings(onChange: () => void, signal: AbortSignal): void {
  for (const type of ['storage', SETTINGS_EVENT]) window.addEventListener(type, onChange, { signal });
}

const SETTINGS_VERSION = 2;

/** The values that could not be written, by key. They last until the page closes. */
const unwritten = sharedByPage('unwritten-settings', new Map<string, Values>());

/** The settings that a player has chosen, in `localStorage`, so that they apply at first paint. */
export class StoredSettings<Settings> {
  constructor(
    private readonly key: string,
    private readonly checks: SettingChecks<Settings>,
    private readonly version = SETTINGS_VERSION,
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

  /** Null removes a choice. Names that only a later version knows stay stored. */
  write(changes: Values): void {
    const entries = Object.entries({ ...this.readAll(), ...changes }).filter(([, value]) => value !== null);
    const values = Object.fromEntries(entries);
    if (writeStored('localStorage', this.key, { version: this.version, values })) unwritten.delete(this.key);
    else unwritten.set(this.key, structuredClone(values));
    window.dispatchEvent(new Event(SETTINGS_EVENT));
  }

  /** It is false if changes last only until the page closes, because storage is denied or was full. */
  get isPersistent(): boolean {
    try {
      localStorage.getItem(this.key);
      return !unwritten.has(this.key);
    } catch {
      return false;
    }
  }

  private readAll(): Values {
    const pending = unwritten.get(this.key);
    if (pending) return pending;
    const { version, values } = Object(readStored('localStorage', this.key)) as {
      version: number;
      values?: Values;
    };
    if (typeof values !== 'object') return {};
    return version < this.version ? this.fromVersion1({ ...values }) : { ...values };
  }

  /** Version 1 has a part of `keys` under the name `moreKeys`. If one part is damaged, the other still counts. */
  private fromVersion1({ moreKeys, ...values }: Values): Values {
    const parts = [values.keys, moreKeys].filter((part) => part && this.accepts('keys', part));
    return parts.length ? { ...values, keys: Object.assign({}, ...parts) } : values;
  }
}
