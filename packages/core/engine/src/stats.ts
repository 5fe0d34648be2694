import type { Lock } from './happenings.js';

/** How well a round is played. */
export interface Stats {
  readonly pieces: number;
  /** Every press counts, also a drop or one that was blocked. Repeats don't. */
  readonly keys: number;
  /** The pieces that took more presses than their place needs. */
  readonly finesseFaults: number;
  /** The rows that the locks would send to an opponent. */
  readonly attack: number;
  readonly piecesPerSecond: number;
  readonly keysPerPiece: number;
  readonly attackPerMinute: number;
  /** A T-spin counts only as `tSpin`, whatever its lines. A perfect clear also counts by its lines. */
  readonly clears: Readonly<Record<ClearKind, number>>;
}

const BY_LINES = ['single', 'double', 'triple', 'four'] as const;
type ClearKind = (typeof BY_LINES)[number] | 'tSpin' | 'perfect';

type Counts = Pick<Stats, 'pieces' | 'keys' | 'finesseFaults' | 'attack' | 'clears'>;

export const NO_STATS: Stats = withRates(0, {
  pieces: 0,
  keys: 0,
  finesseFaults: 0,
  attack: 0,
  clears: Object.freeze({ single: 0, double: 0, triple: 0, four: 0, tSpin: 0, perfect: 0 }),
});

/** Adds the rates for so many milliseconds. */
export function withRates(time: number, { pieces, keys, finesseFaults, attack, clears }: Counts): Stats {
  return Object.freeze({
    pieces,
    keys,
    finesseFaults,
    attack,
    piecesPerSecond: ratio(pieces * 1000, time),
    keysPerPiece: ratio(keys, pieces),
    attackPerMinute: ratio(attack * 60_000, time),
    clears,
  });
}

function ratio(amount: number, per: number): number {
  return per === 0 ? 0 : amount / per;
}

export function clearsAfter(before: Stats['clears'], { lines, feat }: Lock): Stats['clears'] {
  if (!lines) return before;
  const kind = feat?.spin ? 'tSpin' : BY_LINES[lines - 1]!;
  return Object.freeze({
    ...before,
    [kind]: before[kind] + 1,
    perfect: before.perfect + (feat?.perfect ? 1 : 0),
  });
}
