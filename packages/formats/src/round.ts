import { HEIGHT, isRow, PIECE_TYPES, readLog, WIDTH, type Round } from '@tetris-elements/engine';
import * as v from 'valibot';
import { count, flag, list, oneOf, randomState, repeat, setup, text, whole } from './fields.js';
import { impossibleField } from './position.js';
import { malformed, readFields, refuse, type Result } from './reading.js';

export { FILE_LIMIT } from './limits.js';
export type { Problem, Result } from './reading.js';

const HEADER = { format: 'tetris-elements/round', version: 1 } as const;

/** More rows than a stack or a piece can ever rise above the field. */
const HEADROOM = 12;

const timer = v.nullable(v.custom<number>(Number.isFinite));
const row = whole(-HEADROOM, HEIGHT - 1);

// Version 1 is fixed. When the engine's Round changes, convert in `writeRound` and `roundOf`.
// When the format must change, add a schema for version 2 and turn a version 1 into it before `roundOf`.
const VERSION_1 = v.object({
  format: oneOf([HEADER.format]),
  version: oneOf([HEADER.version]),
  setup,
  elapsed: count,
  score: count,
  lines: count,
  stack: list(isRow, HEIGHT + HEADROOM),
  piece: v.nullable(
    v.object({ type: oneOf(PIECE_TYPES), orientation: oneOf([0, 1, 2, 3]), x: whole(-2, WIDTH), y: row }),
  ),
  hold: oneOf([null, ...PIECE_TYPES]),
  holdUsed: flag,
  upcoming: text(),
  random: randomState,
  lockedPieces: count,
  streak: count,
  lastClearWasDifficult: flag,
  spin: oneOf([null, 'mini', 'full']),
  fallAt: timer,
  lockAt: timer,
  lockRestarts: count,
  lowestRow: row,
  directions: list((way: 'left' | 'right') => way === 'left' || way === 'right', 2),
  repeat,
  repeatAt: v.nullable(count),
  softDropping: flag,
  log: v.nullable(text()),
});

/** A round as plain JSON: the `round` of `tetris-save` and of the `load` command, and an exported file. */
export type SavedRound = v.InferOutput<typeof VERSION_1>;

export function writeRound(round: Round): SavedRound {
  const source: Record<keyof SavedRound, unknown> = { ...round, ...HEADER };
  const names = Object.keys(VERSION_1.entries) as (keyof SavedRound)[];
  return structuredClone(Object.fromEntries(names.map((name) => [name, source[name]]))) as SavedRound;
}

/** Gives a round that the engine can go on with, or says why not. It never throws. */
export function readRound(value: unknown): Result<Round> {
  const saved = readFields(value, 'round', HEADER.version, VERSION_1);
  if (!saved.ok) return saved;
  const inputs = readLog(saved.value.log ?? '');
  if (!inputs) return malformed('log');
  if (!saved.value.piece) return refuse('finished', 'piece', 'is null, so the round is over');
  const round = roundOf(saved.value, inputs.at(-1)?.at ?? 0);
  const field = impossibleField(round);
  return field
    ? refuse('impossible', field, 'does not fit the rest of the round')
    : { ok: true, value: round };
}

function roundOf({ format: _format, version: _version, ...fields }: SavedRound, loggedAt: number): Round {
  return { ...fields, outcome: null, loggedAt };
}
