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

/** The first match counts, as an abort may only be the wrapping of a full disk. */
const SIGNS: readonly (readonly [StoreReason, RegExp])[] = [
  ['full', /QuotaExceeded/],
  ['denied', /SecurityError|MissingAPI|denied permission/],
  ['closed', /DatabaseClosed|InvalidState|AbortError|TransactionInactive|Connection is closing/],
];

export function reasonOf(error: unknown): StoreReason {
  if (error instanceof StoreError) return error.reason;
  const description = describe(error);
  return SIGNS.find(([, sign]) => sign.test(description))?.[0] ?? 'failed';
}

/** Dexie keeps the browser's error in `inner`. */
function describe(error: unknown): string {
  const { name, message, inner } = Object(error) as Partial<Error> & { inner?: unknown };
  return `${name} ${message} ${inner ? describe(inner) : ''}`;
}
