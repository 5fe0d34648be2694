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

/** A failure in a round: whose it was, at which of their pieces, and in words. */
export type Fault = Failure & {
  readonly side: 'player' | 'opponent';
  /** Counted from 1. */
  readonly piece: number;
  readonly message: string;
};

/** Thrown by what stands between a bot and its round, to name the failure more exactly than "it threw". */
export class BotFailure extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

const QUOTE_LIMIT = 200;

/** As much of a stranger's text as a message can quote. */
export function clipped(text: string): string {
  return text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text;
}

/** A bot may return or throw anything, also what has no JSON. */
export function shown(value: unknown): string {
  try {
    const isText = value instanceof Error || typeof value === 'function' || typeof value === 'number';
    return clipped(isText ? String(value) : (JSON.stringify(value) ?? String(value)));
  } catch {
    return typeof value;
  }
}

export function failureOf(thrown: unknown): Failure {
  return thrown instanceof BotFailure ? thrown.failure : { kind: 'threw', error: shown(thrown) };
}
