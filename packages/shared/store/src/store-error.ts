export type StoreReason = 'denied' | 'full' | 'blocked' | 'closed' | 'offline' | 'failed';

/** Why the database could not be read or written. */
export class StoreError extends Error {
  override readonly name = 'StoreError';

  constructor(
    readonly reason: StoreReason,
    cause?: unknown,
  ) {
    super(`The database cannot be used (${reason}).`, { cause });
  }
}

/** The first match counts, because an `AbortError` may contain the error of a full disk. */
const PATTERNS: readonly (readonly [StoreReason, RegExp])[] = [
  ['full', /QuotaExceeded/],
  ['denied', /SecurityError|MissingAPI|denied permission/],
  ['closed', /DatabaseClosed|InvalidState|AbortError|TransactionInactive|Connection is closing/],
];

export function reasonOf(error: unknown): StoreReason {
  if (error instanceof StoreError) return error.reason;
  const description = describe(error);
  return PATTERNS.find(([, pattern]) => pattern.test(description))?.[0] ?? 'failed';
}

/** Dexie puts the browser's error in `inner`. */
function describe(error: unknown): string {
  const { name, message, inner } = Object(error) as Partial<Error> & { inner?: unknown };
  return `${name} ${message} ${inner ? describe(inner) : ''}`;
}
