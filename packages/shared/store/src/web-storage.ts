// JSON in `localStorage` or `sessionStorage`. They are passed by name, because even reading the global variable
// throws where storage is denied.
type StorageName = 'localStorage' | 'sessionStorage';

/** It gives null if the item is missing or is no JSON, or if storage is denied. */
export function readStored(storage: StorageName, key: string): unknown {
  try {
    return JSON.parse(window[storage].getItem(key)!);
  } catch {
    return null;
  }
}

/** It removes the item if the value is undefined. It gives false if storage is denied or full. */
export function writeStored(storage: StorageName, key: string, value: unknown): boolean {
  try {
    if (value === undefined) window[storage].removeItem(key);
    else window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(storage: StorageName, prefix: string): string[] {
  try {
    return Object.keys(window[storage]).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
