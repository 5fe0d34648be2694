/** Why a bot could not go on. It is plain data, so that it can come from another thread. */
export type Failure =
  | { readonly kind: 'threw'; readonly error: string; readonly line?: number | undefined }
  | { readonly kind: 'stalled' | 'silent' | 'unanswered' | 'no-moves'; readonly milliseconds: number }
  | { readonly kind: 'nonsense' | 'unreachable' | 'garbled'; readonly answer: string }
  | { readonly kind: 'ended' | 'refused' | 'no-program' | 'denied'; readonly detail: string }
  | { readonly kind: 'flooded' | 'out-of-memory'; readonly megabytes: number }
  | { readonly kind: 'foreign-import' | 'missing-import'; readonly specifier: string }
  | { readonly kind: 'view-as-list'; readonly parameter: string }
  | { readonly kind: 'no-answer' | 'no-function' | 'no-hold' | 'crashed-tab' };

/** A failure in a round: whose it was, and at which of their pieces. */
export type Fault = Failure & {
  readonly side: 'player' | 'opponent';
  /** Counted from 1. */
  readonly piece: number;
};

/** Code that runs a bot throws this to report a more exact failure than `threw`. */
export class BotFailure extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

const QUOTE_LIMIT = 200;

/** Shortens a bot's text to the length that a message can quote. */
export function truncate(text: string): string {
  return text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text;
}

/** Turns any value into a short text. A bot may return or throw values that JSON cannot express. */
export function stringify(value: unknown): string {
  try {
    const isText = value instanceof Error || typeof value === 'function' || typeof value === 'number';
    return truncate(isText ? String(value) : (JSON.stringify(value) ?? String(value)));
  } catch {
    return typeof value;
  }
}

export function failureOf(thrown: unknown): Failure {
  return thrown instanceof BotFailure ? thrown.failure : { kind: 'threw', error: stringify(thrown) };
}
