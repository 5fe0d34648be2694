import * as v from 'valibot';

/** The tabs of the studio that hold a class's data. Each has a collection of its own. */
export type Area = 'results' | 'arena';

/** Names a collection of items, and decrypts them. */
export const SECRET = v.object({ id: v.string(), key: v.string() });
export type Secret = v.InferOutput<typeof SECRET>;

/**
 * A browser gives a closed tab its `sessionStorage` back when somebody reopens it. After this many milliseconds, that
 * may be the next person. A reload is quicker, and a crash does not count as leaving.
 */
const RETURN_LIMIT = 60_000;

const STORED = v.object({ ...SECRET.entries, leftAt: v.optional(v.number()) });

const storageKey = (area: Area): string => `tetris-elements/studio/class-secret-1/${area}`;

export function tabSecret(area: Area): Secret | undefined {
  try {
    const { leftAt, ...secret } = v.parse(STORED, JSON.parse(sessionStorage.getItem(storageKey(area))!));
    if (leftAt === undefined || Date.now() - leftAt <= RETURN_LIMIT) return secret;
    sessionStorage.removeItem(storageKey(area));
  } catch {
    // There is none, or storage is denied.
  }
  return undefined;
}

/** It throws if storage is denied. */
export function setTabSecret(area: Area, secret: Secret, leftAt?: number): void {
  sessionStorage.setItem(storageKey(area), JSON.stringify({ ...secret, leftAt }));
}
