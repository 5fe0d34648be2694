import * as v from 'valibot';
import { writeStored } from '@tetris-elements/store';
import { readStored } from './parsing.js';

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
  const stored = readStored('sessionStorage', storageKey(area), STORED);
  if (!stored) return undefined;
  const { leftAt, ...secret } = stored;
  if (leftAt === undefined || Date.now() - leftAt <= RETURN_LIMIT) return secret;
  writeStored('sessionStorage', storageKey(area), undefined);
  return undefined;
}

/** False if storage is denied. */
export function setTabSecret(area: Area, secret: Secret, leftAt?: number): boolean {
  return writeStored('sessionStorage', storageKey(area), { ...secret, leftAt });
}
